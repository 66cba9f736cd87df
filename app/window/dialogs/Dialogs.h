#pragma once

#include "core/Diagnostics.h"
#include "document/Job.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QWindow>
#include <future>

namespace hearsay {

/// The questions and waits that hold up the window.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    void setWindow(QWindow* window) { m_window = window; }

    int show(QDialog& dialog);
    /// The place of the button that was pressed. Closing the box presses the last.
    int ask(const QString& question, const QStringList& buttons);
    /// Empty if the author thinks better of it. A filter reads "Scenario (*.hearsay)".
    QStringList askWhatToOpen(const QString& title, const QStringList& filters, const QString& near,
                              bool allowsSeveral);
    QString askForFolder(const QString& title, const QString& near);
    QString askWhereToSave(const QString& title, const QStringList& filters, const QString& near, const QString& name);
    /// Shows whatever the action throws, and then gives false.
    bool attempt(const QString& failure, const std::function<void()>& action);

    /// Does work on another thread, behind a progress dialog if it takes long, and throws what it throws. Unset if it
    /// is cancelled: it then runs on unheeded, so must own all that it reads.
    template <typename Work>
    auto await(const QString& label, bool isCancellable, Work work) -> std::optional<decltype(work())>
    {
        const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        std::future result = task->get_future();
        Job::pool().reserveThread(); // It must not wait behind work that nobody is waiting for.
        Job::pool().startOnReservedThread([task] { (*task)(); });
        const auto isDone = [&](int milliseconds) {
            return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
        };
        return wait(label, isCancellable, isDone) ? std::optional(result.get()) : std::nullopt;
    }

private:
    bool wait(const QString& label, bool isCancellable, const std::function<bool(int)>& isDone);

    QPointer<QWindow> m_window;
};

/// Makes one, with a number after its name if that is taken. Throws `InputError`.
[[nodiscard]] QString newFolderIn(const QDir& parent, const QString& name);

/// For every format that can be read.
[[nodiscard]] QStringList readableFilters();

} // namespace hearsay
