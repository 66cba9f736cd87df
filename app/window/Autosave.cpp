#include "window/Autosave.h"

#include "formats/Formats.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace hearsay {

QByteArray digestOf(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                                             : QByteArray();
}

Haven::Haven(const QString& folder) : m_folder(folder), m_lock(folder + ".lock")
{
    m_lock.setStaleLockTime(0); // Only the death of its holder frees it, however old it is.
}

QString Haven::root()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hearsay/recovery";
}

std::vector<std::unique_ptr<Haven>> Haven::abandoned()
{
    std::vector<std::unique_ptr<Haven>> havens;
    for (const QFileInfo& folder : QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto haven = std::make_unique<Haven>(folder.filePath());
        if (haven->m_lock.tryLock() && QFile::exists(haven->scenarioPath()))
            havens.push_back(std::move(haven));
    }
    return havens;
}

QString Haven::title() const
{
    return QSettings(notesPath(), QSettings::IniFormat).value("title").toString();
}

Origin Haven::origin() const
{
    const QSettings notes(notesPath(), QSettings::IniFormat);
    return {notes.value("path").toString(), notes.value("digest").toString().toLatin1()};
}

void Haven::store(const Scenario& scenario, const QString& title, const Origin& origin)
{
    QDir().mkpath(m_folder);
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QSettings notes(notesPath(), QSettings::IniFormat);
    notes.setValue("title", title);
    notes.setValue("path", origin.path);
    notes.setValue("digest", QString::fromLatin1(origin.digest));
    notes.sync();
    saveScenario(scenario, scenarioPath().toStdString());
}

void Haven::clear()
{
    QDir(m_folder).removeRecursively();
    m_lock.unlock();
}

Autosave::Autosave(const Document& document, std::function<Origin()> origin)
    : m_document(document), m_origin(std::move(origin)),
      m_haven(Haven::root() + '/' + QUuid::createUuid().toString(QUuid::Id128))
{
    m_writer.setMaxThreadCount(1); // So that writes keep their order.
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);
    connect(&m_pause, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::stateChanged, this, [this] {
        if (!m_document.isModified())
            write();
        else if (!m_pause.isActive())
            m_pause.start();
    });
}

Autosave::~Autosave()
{
    m_writer.clear();
    m_writer.waitForDone();
    m_haven.clear();
}

bool Autosave::flush()
{
    write();
    m_writer.waitForDone();
    return !m_hasFailed;
}

void Autosave::write()
{
    m_pause.stop();
    m_writer.clear();
    m_writer.start([this, scenario = m_document.isModified() ? m_document.snapshot() : nullptr,
                    title = m_document.title(), origin = m_origin()] {
        try {
            scenario ? m_haven.store(*scenario, title, origin) : m_haven.clear();
            m_hasFailed = false;
        } catch (const InputError& error) {
            if (!m_hasFailed.exchange(true))
                emit failed(QString::fromUtf8(error.what()));
        }
    });
}

} // namespace hearsay
