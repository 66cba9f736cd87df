#pragma once

#include "editions/Edition.h"
#include "printing/Printing.h"
#include "window/dialogs/FormDialog.h"

namespace hearsay {

class GraphView;
class Simulation;

/// Asks what to export, for whom and how, and writes or prints it.
class ExportDialog : public hearsay::FormDialog {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application makes it")

public:
    using FormDialog::FormDialog;

    void setGraph(const GraphView& graph) { m_graph = &graph; }

    /// Opens at something that can be printed.
    Q_INVOKABLE void openToPrint();

    /// Asks where to put something that a view has made.
    void saveAs(const QString& description, const QString& extension, const std::string& bytes);

    /// Asks where to put a film of some stories, and makes it.
    void saveFilm(const QString& title, const Reel& reel);
    void saveScreenplay(const QString& title, const Reel& reel);

protected:
    void describe(Page& page) override;

private:
    enum class Subject : std::uint8_t { Stories, Dossiers, Rumours, Cast, Graph, Scene, Recording };
    enum class Share : std::uint8_t { All, Filtered, Starred };

    using EditionMaker = std::function<Edition()>;

    struct Format {
        QString description;
        QString extension; ///< None for a folder.
    };

    [[nodiscard]] std::vector<Format> formats() const;
    [[nodiscard]] bool isBook() const { return m_subject == Subject::Dossiers || m_subject == Subject::Rumours; }
    /// Somebody who plays blind has only their own edition.
    [[nodiscard]] Reader reader() const;
    [[nodiscard]] LogOptions logOptions() const;
    /// It says whose edition it is, so that one does not take the place of another.
    [[nodiscard]] QString suggestedName() const;
    void describeReader(Page& page);
    void describeStories(Page& page);
    void save();
    void saveWholeTruth(const QString& path);
    void saveNotes();
    void print();
    /// Calls back with what makes the reader's edition, on any thread.
    void withEdition(const std::function<void(const std::shared_ptr<const Simulation>&, const EditionMaker&)>& use);
    /// `make` runs on another thread.
    void write(const QString& path, const std::function<std::string()>& make);

    const GraphView* m_graph = nullptr;
    Subject m_subject = Subject::Stories;
    int m_format = 0;
    Share m_share = Share::All;
    LogOptions m_log;
    Reader m_reader;
    book::Paper m_paper = book::usualPaper();
    bool m_marksCsv = true;
};

} // namespace hearsay
