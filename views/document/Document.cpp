#include "document/Document.h"

#include "crowd/Build.h"
#include "formats/Formats.h"

#include <QFileInfo>
#include <QLocale>

namespace hearsay {

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Edit edit, QString gesture)
        : m_document(document), m_edit(std::move(edit)), m_gesture(std::move(gesture))
    {
    }

    void redo() override { perform(m_edit); }
    void undo() override { perform(inverseOf(m_edit)); }
    [[nodiscard]] int id() const override { return m_gesture.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& later = static_cast<const Command&>(*other);
        if (later.m_gesture != m_gesture || !merge(m_edit, later.m_edit))
            return false;
        setObsolete(changesNothing(m_edit));
        return true;
    }

private:
    void perform(const Edit& edit)
    {
        applyEdit(edit, m_document.m_scenario);
        emit m_document.edited(edit);
    }

    Document& m_document;
    Edit m_edit;
    QString m_gesture;
};

Document::Document()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::stateChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    m_history.disconnect(this); // It signals as it empties itself.
}

void Document::reset(Scenario scenario, const QString& path)
{
    m_scenario = std::move(scenario);
    m_path = path;
    m_history.clear();
    emit replaced();
    emit stateChanged();
}

void Document::saveAs(const QString& path)
{
    saveScenario(m_scenario, path.toStdString());
    m_path = path;
    m_history.setClean();
    emit stateChanged();
}

void Document::commit(Edit edit, const QString& gesture)
{
    if (!changesNothing(edit))
        m_history.push(new Command(*this, std::move(edit),
                                   gesture.isEmpty() ? gesture : gesture + QString::number(m_gestureCount)));
}

QString Document::title() const
{
    if (!m_scenario.title.empty())
        return QString::fromStdString(m_scenario.title);
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName();
}

QString Document::headcount() const
{
    const auto counted = [](std::size_t count, const QString& one, const QString& many) {
        return QLocale(QLocale::English).toString(qulonglong{count}) + ' ' + (count == 1 ? one : many);
    };
    const QString people = counted(m_scenario.people.size(), tr("person"), tr("people"));
    return m_scenario.crowd.extras == 0 ? people
                                        : people + " · " + counted(m_scenario.crowd.extras, tr("extra"), tr("extras"));
}

std::size_t Document::colourOf(const std::string& id) const
{
    return drawBuild(luckOf(m_scenario.seed, id)).colour;
}

} // namespace hearsay
