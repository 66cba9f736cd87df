#pragma once

#include "document/Job.h"
#include "run/Input.h"

#include <QUndoStack>
#include <QtQml/qqmlregistration.h>
#include <functional>
#include <memory>
#include <set>

namespace hearsay {

/// The open scenario, its file and its undo history.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(QString title READ title NOTIFY stateChanged)
    Q_PROPERTY(QString seed READ seed NOTIFY stateChanged)
    Q_PROPERTY(QString headcount READ headcount NOTIFY stateChanged)
    Q_PROPERTY(bool onTies READ isOnTies NOTIFY stateChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY stateChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY stateChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY stateChanged)

public:
    Document();
    ~Document() override;

    [[nodiscard]] bool isOnTies() const { return scenario().isOnTies(); }

    /// An empty path means that saving has to ask for one.
    void reset(Scenario scenario, const QString& path);
    /// Notes what the file now holds. Null if nothing that is open can be found there.
    void setSaved(std::shared_ptr<const Scenario> saved, const QString& path);

    /// One undo step, unless it changes nothing or is `refused`. Steps with the same `gesture` fold into one until
    /// `endGesture`. A reference from `scenario()` does not outlive this.
    bool change(const std::function<void(Scenario&)>& alter, const QString& gesture = {});
    /// As `change`, for what may touch everybody. In a large scenario, or with many `newcomers`, it is worked out on
    /// another thread, so `alter` must own all that it reads. `done` is called if it is made.
    void changeInBulk(
        const QString& doing, const std::function<void(Scenario&)>& alter, const std::function<void()>& done = [] {},
        std::size_t newcomers = 0);
    void cancelBulkChange();
    /// One undo step that only the run feels.
    void nudge(Nudge before, Nudge after, const QString& gesture = {});
    /// One undo step that sets the run on another course, whose inputs hold what `alter` does to the scenario.
    bool redirect(const std::function<void(Scenario&)>& alter, Course before, Course after);
    /// The edit that is being announced has reached the run already, as part of a course.
    [[nodiscard]] bool isRedirecting() const { return m_isRedirecting; }
    /// The run that they were made to is over.
    void forgetNudges();
    Q_INVOKABLE void endGesture() { m_gesture.clear(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    [[nodiscard]] const Scenario& scenario() const { return *m_scenario; }
    /// It never changes, so another thread can read it.
    [[nodiscard]] std::shared_ptr<const Scenario> snapshot() const { return m_scenario; }
    /// The common kinds of tie, and those of the author's own.
    [[nodiscard]] const std::set<std::string>& kinds() const;
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString seed() const { return QString::number(m_scenario->seed); }
    [[nodiscard]] QString headcount() const;
    [[nodiscard]] bool isModified() const { return m_isModified; }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }

    /// Their forename, or the id of somebody who is no longer there, fit to stand in a line.
    [[nodiscard]] QString nameOf(const std::string& id) const;

signals:
    void replaced();
    /// Undoing is an edit too: the inverse of the one undone.
    void edited(const hearsay::Edit& edit);
    void nudged(const hearsay::Nudge& nudge);
    void redirected(const std::shared_ptr<const hearsay::Course>& course);
    void refused(const QString& reason);
    void stateChanged();
    /// With what is being done, or with nothing once it is over.
    void busy(const QString& doing);

private:
    class EditStep;
    class NudgeStep;
    class CourseStep;
    struct Proposal;

    static Proposal propose(const Scenario& before, const std::function<void(Scenario&)>& alter);
    bool accept(Proposal proposal, const QString& gesture);

    /// What steps that fold together share; -1 for none.
    int serialOf(const QString& gesture);
    void perform(const Edit& edit);

    std::shared_ptr<const Scenario> m_scenario = std::make_shared<Scenario>();
    std::shared_ptr<const Scenario> m_saved = m_scenario;
    std::shared_ptr<const Scenario> m_beforeGesture;
    std::shared_ptr<const Scenario> m_prepared; ///< The outcome of the step being pushed.
    mutable std::optional<std::set<std::string>> m_kinds;
    bool m_isModified = false;
    bool m_isRedirecting = false;
    QString m_path;
    QUndoStack m_history;
    Job m_bulkChange;
    QString m_gesture;
    int m_gestureSerial = 0;
    int m_runSerial = 0;
};

} // namespace hearsay
