#include "window/Preferences.h"

#include "theme/Theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QPalette>

namespace hearsay {
namespace {

void dressApplication(bool isDark)
{
    Theme::setDark(isDark);
    QApplication::setFont(Theme::font(13));
    QPalette palette(Theme::raised, Theme::panel);
    palette.setColor(QPalette::Base, Theme::window);
    palette.setColor(QPalette::Highlight, Theme::chosen);
    palette.setColor(QPalette::HighlightedText, Theme::text);
    palette.setColor(QPalette::Link, Theme::accent);
    QApplication::setPalette(palette);
}

} // namespace

Preferences::Preferences()
{
    dressApplication(isDark());
}

void Preferences::setDark(bool isDark)
{
    m_settings.setValue("dark", isDark);
    dressApplication(isDark);
    emit darkChanged();
}

void Preferences::noteFile(const QString& path)
{
    constexpr int mostKept = 8;
    QStringList files = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    files.removeDuplicates();
    m_settings.setValue("recentFiles", files.mid(0, mostKept));
    emit recentFilesChanged();
}

qreal Preferences::size(const QString& name, qreal usual) const
{
    const qreal kept = m_settings.value("sizes/" + name).toReal();
    return kept > 0 ? kept : usual;
}

} // namespace hearsay
