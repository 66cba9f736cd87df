#include "window/Autosave.h"

#include "formats/catalogue/CastFormats.h"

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

RecoveryFolder::RecoveryFolder(const QString& folder) : m_folder(folder), m_lock(folder + ".lock")
{
    m_lock.setStaleLockTime(0); // Only the death of its holder frees it, however old it is.
}

QString RecoveryFolder::root()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hearsay/recovery";
}

std::vector<std::unique_ptr<RecoveryFolder>> RecoveryFolder::abandoned()
{
    std::vector<std::unique_ptr<RecoveryFolder>> recoveries;
    for (const QFileInfo& folder : QDir(root()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto recovery = std::make_unique<RecoveryFolder>(folder.filePath());
        if (recovery->m_lock.tryLock() && QFile::exists(recovery->scenarioPath()))
            recoveries.push_back(std::move(recovery));
    }
    return recoveries;
}

QString RecoveryFolder::title() const
{
    return QSettings(notesPath(), QSettings::IniFormat).value("title").toString();
}

Origin RecoveryFolder::origin() const
{
    const QSettings notes(notesPath(), QSettings::IniFormat);
    return {notes.value("path").toString(), notes.value("digest").toString().toLatin1()};
}

Scenario RecoveryFolder::load() const
{
    Diagnostics ignored;
    const Scenario scenario = loadScenario(scenarioPath().toStdString(), ignored);
    return QFile::exists(picturesPath()) ? withPicturesOf(loadScenario(picturesPath().toStdString(), ignored), scenario)
                                         : scenario;
}

void RecoveryFolder::store(const Scenario& scenario, const QString& title, const Origin& origin)
{
    QDir().mkpath(m_folder);
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QSettings notes(notesPath(), QSettings::IniFormat);
    notes.setValue("title", title);
    notes.setValue("path", origin.path);
    notes.setValue("digest", QString::fromLatin1(origin.digest));
    notes.sync();
    Scenario pictures;
    pictures.stage = Stage();
    pictures.backdrop = scenario.backdrop;
    for (const Person& person : scenario.people) {
        if (person.portrait) {
            pictures.people.push_back({.id = person.id});
            pictures.people.editLast().portrait = person.portrait;
        }
    }
    if (pictures.backdrop != m_pictures.backdrop || pictures.people != m_pictures.people)
        saveScenario(pictures, picturesPath().toStdString());
    m_pictures = std::move(pictures);
    saveScenario(withoutPictures(scenario), scenarioPath().toStdString());
}

void RecoveryFolder::clear()
{
    QDir(m_folder).removeRecursively();
    m_pictures = {};
    m_lock.unlock();
}

Autosave::Autosave(const Document& document, std::function<Origin()> origin)
    : m_document(document), m_origin(std::move(origin)),
      m_recovery(RecoveryFolder::root() + '/' + QUuid::createUuid().toString(QUuid::Id128))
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
    m_recovery.clear();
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
            scenario ? m_recovery.store(*scenario, title, origin) : m_recovery.clear();
            m_hasFailed = false;
        } catch (const std::exception& error) {
            if (!m_hasFailed.exchange(true))
                emit failed(QString::fromStdString(reasonOf(error)));
        }
    });
}

} // namespace hearsay
