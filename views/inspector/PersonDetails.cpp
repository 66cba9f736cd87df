#include "inspector/PersonDetails.h"

#include "core/Text.h"
#include "inspector/Portrait.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

QStringList labelsOf(std::span<const std::string_view> names)
{
    QStringList labels;
    for (const std::string_view name : names)
        labels << toQt(capitalised(name));
    return labels;
}

} // namespace

QStringList PersonDetails::allSteerings()
{
    return labelsOf(steeringNames);
}

QStringList PersonDetails::allPronouns()
{
    return labelsOf(pronounNames);
}

QString PersonDetails::name() const
{
    return toQt(m_person.fullName());
}

QColor PersonDetails::tint() const
{
    return Theme::ofBeing(m_colour);
}

void PersonDetails::refresh()
{
    const std::optional<std::size_t> index =
        selection().isPerson() ? scenario().indexOf(selection().person()) : std::nullopt;
    if (!index)
        return;
    m_person = scenario().people[*index];
    m_steering = m_person.steering.value_or(scenario().crowd.steering);
    m_colour = document().colourOf(m_person.id);
    emit changed();
    playback().ask(
        this, [id = m_person.id](const Simulation& run) { return Portrait::of(run, id); },
        [this](const Portrait& portrait) {
            m_activity = portrait.activity;
            m_numbers.setRows(portrait.numbers);
            m_beliefs.setRows(portrait.beliefs);
            m_relationships.setRows(portrait.relationships);
            m_stories.setRows(portrait.stories);
            emit changed();
        });
}

void PersonDetails::change(const std::function<void(Person&)>& alter, const QString& gesture)
{
    if (const auto index = scenario().indexOf(m_person.id)) {
        Person person = scenario().people[*index];
        alter(person);
        document().commit(edits::changePerson(scenario(), *index, std::move(person)), gesture);
    }
}

void PersonDetails::rename(const QString& name)
{
    if (const auto index = scenario().indexOf(m_person.id))
        document().commit(edits::renamePerson(scenario(), *index, name.toStdString()));
}

void PersonDetails::setNumber(const QString& name, qreal value)
{
    change(
        [&](Person& person) {
            (name == "stress" ? person.stress.emplace() : person.traits[name.toStdString()]) =
                static_cast<float>(value);
        },
        name);
}

void PersonDetails::setSteering(int index)
{
    change([&](Person& person) { person.steering = static_cast<Steering>(index); });
}

void PersonDetails::setPronouns(int index)
{
    change([&](Person& person) { person.pronouns = static_cast<Pronouns>(index); });
}

void PersonDetails::chooseTieWith(const QString& other)
{
    selection().choosePair(m_person.id, other.toStdString());
}

} // namespace hearsay
