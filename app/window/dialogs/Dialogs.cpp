#include "window/dialogs/Dialogs.h"

#include "formats/catalogue/CastFormats.h"
#include "theme/Theme.h"

#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace hearsay {
namespace {

QString suffixOf(const QString& filter)
{
    return filter.section('.', -1).chopped(1);
}

} // namespace

int Dialogs::show(QDialog& dialog)
{
    dialog.winId(); // Gives it a window, which can then be kept above ours.
    dialog.windowHandle()->setTransientParent(m_window);
    return dialog.exec();
}

int Dialogs::ask(const QString& question, const QStringList& buttons)
{
    QMessageBox box(QMessageBox::Question, QStringLiteral("Hearsay"), question);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> added;
    for (const QString& button : buttons)
        added << box.addButton(button, added.isEmpty()            ? QMessageBox::AcceptRole
                                       : button == buttons.back() ? QMessageBox::RejectRole
                                                                  : QMessageBox::DestructiveRole);
    box.setEscapeButton(added.back());
    show(box);
    return static_cast<int>(added.contains(box.clickedButton()) ? added.indexOf(box.clickedButton())
                                                                : added.size() - 1);
}

QString newFolderIn(const QDir& parent, const QString& name)
{
    QString free = name;
    for (int number = 2; parent.exists(free); ++number)
        free = QStringLiteral("%1 (%2)").arg(name).arg(number);
    if (!parent.mkdir(free))
        throw InputError({parent.path().toStdString()}, "no folder can be made here");
    return parent.filePath(free);
}

QStringList readableFilters()
{
    QStringList patterns;
    for (const CastFormat& format : castFormats() | std::views::filter(&CastFormat::parse))
        patterns << '*' + toQt(format.extension);
    return {QObject::tr("Scenarios, casts and maps (%1)").arg(patterns.join(' ')), QObject::tr("All files (*)")};
}

QStringList Dialogs::askWhatToOpen(const QString& title, const QStringList& filters, const QString& near,
                                   bool allowsSeveral)
{
    QFileDialog dialog(nullptr, title, QFileInfo(near).path());
    dialog.setNameFilters(filters);
    dialog.setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return show(dialog) == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString Dialogs::askForFolder(const QString& title, const QString& near)
{
    QFileDialog dialog(nullptr, title, QFileInfo(near).path());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return show(dialog) == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QString Dialogs::askWhereToSave(const QString& title, const QStringList& filters, const QString& near,
                                const QString& name)
{
    QFileDialog dialog(nullptr, title, QFileInfo(near).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    dialog.selectFile(QString(name).replace('/', '-'));
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    return show(dialog) == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

bool Dialogs::attempt(const QString& failure, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        const QStringList faults = toQt(reasonOf(error)).split('\n');
        constexpr int mostShown = 5;
        QMessageBox box(QMessageBox::Warning, QStringLiteral("Hearsay"),
                        failure + "\n\n" + faults.mid(0, mostShown).join("\n\n"));
        box.setTextFormat(Qt::PlainText);
        box.setDetailedText(faults.size() > mostShown ? faults.join('\n') : QString());
        show(box);
        return false;
    }
}

bool Dialogs::wait(const QString& label, bool isCancellable, const std::function<bool(int)>& isDone)
{
    constexpr int unnoticed = 150; // Milliseconds.
    for (int patience = unnoticed; !isDone(patience); patience = 0) {
        QProgressDialog dialog(label, isCancellable ? tr("Cancel") : QString(), 0, 0);
        dialog.setWindowTitle(QStringLiteral("Hearsay"));
        dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (isDone(0))
                dialog.accept();
        });
        poll.start(20);
        if (show(dialog) != QDialog::Accepted && isCancellable)
            return false;
    }
    return true;
}

} // namespace hearsay
