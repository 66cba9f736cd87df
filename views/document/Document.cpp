#include "document/Document.h"

#include "core/Text.h"

#include "scenario/Validation.h"

#include <QFileInfo>

namespace hearsay {

class Document::EditStep : public QUndoCommand {
public:
    EditStep(Document& document, Edit edit, int gesture)
        : m_document(document), m_edit(std::move(edit)), m_gesture(gesture)
    {
    }

    void redo() override { m_document.perform(m_edit); }
    void undo() override { m_document.perform(inverseOf(m_edit)); }
    [[nodiscard]] int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand*) override
    {
        m_edit = editBetween(*m_document.m_beforeGesture, m_document.scenario());
        setObsolete(m_edit.empty());
        return true;
    }

private:
    Document& m_document;
    Edit m_edit;
    int m_gesture;
};

class Document::NudgeStep : public QUndoCommand {
public:
    NudgeStep(Document& document, Nudge before, Nudge after, int gesture)
        : m_document(document), m_before(std::move(before)), m_after(std::move(after)), m_gesture(gesture),
          m_run(document.m_runSerial)
    {
    }

    void redo() override { perform(m_after); }
    void undo() override { perform(m_before); }
    [[nodiscard]] int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const NudgeStep*>(later)->m_after;
        return true;
    }

private:
    void perform(const Nudge& nudge)
    {
        setObsolete(m_run != m_document.m_runSerial);
        if (!isObsolete())
            emit m_document.nudged(nudge);
    }

    Document& m_document;
    Nudge m_before;
    Nudge m_after;
    int m_gesture;
    int m_run;
};

Document::Document()
{
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::stateChanged);
}

Document::~Document()
{
    m_history.disconnect(this); // It signals as it empties itself.
}

void Document::reset(Scenario scenario, const QString& path)
{
    m_scenario = std::make_shared<const Scenario>(std::move(scenario));
    endGesture();
    m_history.clear();
    setSaved(m_scenario, path);
    emit replaced();
}

void Document::setSaved(std::shared_ptr<const Scenario> saved, const QString& path)
{
    m_saved = std::move(saved);
    m_isModified = !m_saved || (m_saved != m_scenario && *m_saved != *m_scenario);
    m_path = path;
    emit stateChanged();
}

bool Document::change(const std::function<void(Scenario&)>& alter, const QString& gesture)
{
    auto altered = std::make_shared<Scenario>(*m_scenario);
    alter(*altered);
    Edit edit = editBetween(*m_scenario, *altered);
    if (edit.empty())
        return false;
    Diagnostics diagnostics;
    validate(*altered, {}, diagnostics);
    if (!diagnostics.errors().empty()) {
        emit refused(tr("That cannot be done: %1.").arg(QString::fromStdString(diagnostics.errors().front().cause)));
        return false;
    }
    const int serial = serialOf(gesture);
    m_prepared = std::move(altered);
    m_history.push(new EditStep(*this, std::move(edit), serial));
    return true;
}

void Document::nudge(Nudge before, Nudge after, const QString& gesture)
{
    const int serial = serialOf(gesture.isEmpty() ? gesture : "nudge " + gesture);
    m_history.push(new NudgeStep(*this, std::move(before), std::move(after), serial));
}

void Document::forgetNudges()
{
    ++m_runSerial;
}

int Document::serialOf(const QString& gesture)
{
    if (std::exchange(m_gesture, gesture) != gesture) {
        m_beforeGesture = m_scenario;
        ++m_gestureSerial;
    }
    return gesture.isEmpty() ? -1 : m_gestureSerial;
}

void Document::perform(const Edit& edit)
{
    if (!m_prepared) {
        auto edited = std::make_shared<Scenario>(*m_scenario);
        applyEdit(edit, *edited);
        m_prepared = std::move(edited);
    }
    m_scenario = std::exchange(m_prepared, {});
    m_isModified = !m_saved || *m_saved != *m_scenario;
    emit edited(edit);
}

// A step that turns out to be obsolete drops off the stack, and then the next one is wanted.
void Document::undo()
{
    endGesture();
    for (int count = -1; canUndo() && std::exchange(count, m_history.count()) != m_history.count();)
        m_history.undo();
}

void Document::redo()
{
    endGesture();
    for (int count = -1; canRedo() && std::exchange(count, m_history.count()) != m_history.count();)
        m_history.redo();
    emit stateChanged();
}

QString Document::title() const
{
    if (!m_scenario->title.empty())
        return QString::fromStdString(m_scenario->title);
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).completeBaseName();
}

QString Document::headcount() const
{
    const std::string people = counted(m_scenario->people.size(), "person", "people");
    const std::size_t extras = m_scenario->crowd.extras;
    return QString::fromStdString(extras == 0 ? people : people + " · " + counted(extras, "extra", "extras"));
}

QString Document::nameOf(const std::string& id) const
{
    const Person* person = m_scenario->find(id);
    return QString::fromStdString(isolated(person != nullptr ? person->shortName() : id));
}

} // namespace hearsay
