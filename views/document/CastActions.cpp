#include "document/CastActions.h"

#include "art/Palette.h"
#include "core/Limits.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Layout.h"
#include "scenario/Looks.h"
#include "scenario/editing/GroupEdits.h"
#include "scenario/editing/KeptKinship.h"
#include "theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hearsay {
namespace {

const QString excerptType = QStringLiteral("application/x-hearsay-scenario");

Outline placesOf(const Scenario& scenario)
{
    Outline places;
    for (const Person& person : scenario.people)
        places.push_back(person.graph.value_or(Vec2()));
    return places;
}

/// Where newcomers go in the graph: beside everybody else.
Vec2 roomInGraph(const Scenario& scenario)
{
    const Box bounds = boundsOf(placesOf(scenario));
    if (scenario.people.empty())
        return {};
    const float gap = 1.5F * graphSpacing;
    return bounds.size().x <= bounds.size().y ? Vec2{bounds.high.x + gap, bounds.low.y}
                                              : Vec2{bounds.low.x, bounds.high.y + gap};
}

void removeItem(Scenario& scenario, GraphItem item)
{
    const auto erase = [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(item.index)); };
    switch (item.sort) {
    case GraphItem::Sort::Secret: return erase(scenario.secrets);
    case GraphItem::Sort::Note: return erase(scenario.stickyNotes);
    case GraphItem::Sort::Faction:
        for (Group& later : scenario.groups | std::views::drop(item.index)) // Or each would take the colour before.
            later.colour = colourOfGroup(later.id, scenario);
        edits::removeGroup(scenario, scenario.groups[item.index].id);
    }
}

} // namespace

void CastActions::selectAll()
{
    Ids everybody;
    std::ranges::transform(m_document.scenario().people, std::back_inserter(everybody), &Person::id);
    m_selection.choosePeople(std::move(everybody));
}

void CastActions::copy() const
{
    Scenario excerpt = excerptOf(m_document.scenario(), m_selection.people());
    edits::keepKinship(m_document.scenario(), excerpt, m_selection.people());
    QStringList names;
    for (const Person& person : excerpt.people)
        names << toQt(person.fullName());
    if (m_document.scenario().stage) { // Homes must name a place.
        excerpt.stage = Stage{.places = m_document.scenario().stage->places};
        for (Place& place : excerpt.stage.edit().places)
            place.privateTo.clear();
    }
    auto* data = new QMimeData;
    data->setText(names.join('\n'));
    data->setData(excerptType, QByteArray::fromStdString(scenarioText(excerpt)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void CastActions::cut()
{
    copy();
    remove();
}

void CastActions::paste()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && data->hasFormat(excerptType)) {
        const std::string text = data->data(excerptType).toStdString();
        add(
            [text](Scenario& scenario) {
                Diagnostics ignored;
                const Scenario excerpt = parseScenario(text, "the clipboard", ignored);
                return edits::graft(scenario, excerpt, roomInGraph(scenario) - boundsOf(placesOf(excerpt)).low);
            },
            static_cast<std::size_t>(std::ranges::count(text, '\n')));
        return;
    }
    const std::vector<std::string> names = namesIn(QGuiApplication::clipboard()->text().toStdString());
    if (names.empty())
        emit m_document.refused(
            tr("There is nothing to paste. Copy some people, or a list of names with one to a line."));
    else if (names.size() > limits::beings)
        emit m_document.refused(tr("That list is %1.").arg(toQt(overLimit(limits::beings, "beings"))));
    else
        add([names](Scenario& scenario) { return edits::addPeople(scenario, names, roomInGraph(scenario)); },
            names.size());
}

void CastActions::duplicate()
{
    const std::optional<Shape> shape = m_selection.shape();
    if (!shape) {
        add([people = m_selection.people()](Scenario& scenario) {
            return edits::graft(scenario, excerptOf(scenario, people), Vec2{0.6F, 0.6F} * graphSpacing);
        });
        return;
    }
    Shape copy;
    if (m_document.change([&](Scenario& scenario) { copy = edits::duplicateShape(scenario, *shape); }))
        m_selection.chooseShape(copy);
}

void CastActions::add(const std::function<Ids(Scenario&)>& addition, std::size_t roughlyHowMany)
{
    const auto added = std::make_shared<Ids>();
    m_document.changeInBulk(
        tr("Adding people…"), [=](Scenario& scenario) { *added = addition(scenario); },
        [this, added] { m_selection.choosePeople(std::move(*added)); }, roughlyHowMany);
}

void CastActions::remove()
{
    if (m_selection.isStory())
        return;
    m_document.changeInBulk(tr("Deleting…"),
                            [shape = m_selection.shape(), isPair = m_selection.isPair(), item = m_selection.item(),
                             people = m_selection.people()](Scenario& scenario) {
                                if (item)
                                    removeItem(scenario, *item);
                                else if (shape)
                                    edits::removeShape(scenario, *shape);
                                else if (isPair)
                                    edits::disconnect(scenario, people.front(), people.back());
                                else
                                    edits::removePeople(scenario, people);
                            });
    m_selection.clear();
}

void CastActions::togglePinned()
{
    const Person* first = m_document.scenario().find(m_selection.person());
    m_document.change([&, pins = first != nullptr && !first->graphPinned](Scenario& scenario) {
        for (Person& person : scenario.people.editAll())
            person.graphPinned = m_selection.highlights(person.id) ? pins : person.graphPinned;
    });
}

} // namespace hearsay
