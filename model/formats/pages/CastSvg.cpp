#include "formats/pages/CastSvg.h"

#include "art/Drawings.h"
#include "core/Limits.h"
#include "core/Text.h"
#include "formats/pages/Palette.h"
#include "formats/syntax/Xml.h"
#include "generation/Layout.h"
#include "scenario/editing/CastEdits.h"

#include <ranges>
#include <set>

namespace hearsay {
namespace {

constexpr float radius = 17;
constexpr const char* ground = "#1f2129";

std::string attribute(const char* name, const std::string& value)
{
    return std::string(" ") + name + "=\"" + value + '"';
}

std::string attribute(const char* name, float value)
{
    return attribute(name, numberText(value, 1));
}

std::string pointText(Vec2 point)
{
    return numberText(point.x, 1) + ',' + numberText(point.y, 1) + ' ';
}

std::string disc(Vec2 centre, float size, const std::string& fill)
{
    return "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", size)
           + attribute("fill", fill) + "/>";
}

std::string label(Vec2 at, std::string_view text, float size, const std::string& fill, const char* anchor = "middle")
{
    return "<text" + attribute("x", at.x) + attribute("y", at.y) + attribute("font-size", size)
           + attribute("fill", fill) + attribute("text-anchor", anchor) + '>' + markupText(text) + "</text>";
}

std::string line(Vec2 from, Vec2 to, float width, std::uint32_t colour, bool isSecret, float bend = 0)
{
    return "<path"
           + attribute("d",
                       'M' + pointText(from) + 'Q' + pointText(alongTie({from, to}, 2 * bend, 0.5F)) + pointText(to))
           + attribute("stroke", colourText(colour)) + attribute("stroke-width", width)
           + (isSecret ? attribute("stroke-dasharray", "6 4") : "") + " fill=\"none\"/>";
}

std::string tiesOf(const Scenario& scenario, const std::map<std::string_view, Vec2>& places)
{
    const std::vector<std::pair<float, float>> strengths = strengthsOf(scenario);
    std::map<std::pair<std::string_view, std::string_view>, float> lanes;
    const auto spots = std::views::values(places);
    const Outline people = scenario.relationships.size() <= 250 ? Outline(spots.begin(), spots.end()) : Outline();
    std::string svg;
    for (std::size_t i = 0; const Relationship& tie : scenario.relationships) {
        const auto [there, back] = strengths[i++];
        const Segment chord{places.at(tie.from), places.at(tie.to)};
        const float lane = lanes[std::minmax<std::string_view>({tie.from, tie.to})]++;
        const float bend = bendClearOf(chord, people, radius + 8,
                                       std::ceil(lane / 2) * (std::fmod(lane, 2.0F) == 0 ? -12.0F : 12.0F)
                                           * (tie.from < tie.to ? 1.0F : -1.0F));
        const Vec2 along = direction(chord.to - alongTie(chord, bend, 0.8F));
        const Vec2 to = chord.to - along * (radius + 4);
        svg += "<g" + attribute("opacity", scenario.relationships.size() > 200 ? 0.4F : 0.85F) + "><title>"
               + markupText(tie.kind + (there != 0 || back != 0 ? ' ' + numberText(there, 0) : "")
                            + (there != back ? " and " + numberText(back, 0) : ""))
               + "</title>"
               + line(chord.from, chord.to, 1 + std::max(std::abs(there), std::abs(back)) / 32,
                      palette::ofKind(tie.kind, scenario), tie.secret, bend);
        if (scenario.isOneWay(tie.kind))
            svg += "<polygon"
                   + attribute("points", pointText(to + along * 2) + pointText(to - along * 9 + rightOf(along) * 6)
                                             + pointText(to - along * 9 - rightOf(along) * 6))
                   + attribute("fill", colourText(palette::ofKind(tie.kind, scenario))) + "/>";
        if (scenario.relationships.size() <= 20)
            svg += label(alongTie(chord, bend, 0.5F) + Vec2{0, -5}, tie.kind, 10, "#eceef3");
        svg += "</g>\n";
    }
    return svg;
}

std::string faceOf(const Person& person, Vec2 at, const Looks& looks)
{
    std::string svg = "<g class=\"person\"" + attribute("data-id", markupText(person.id)) + "><title>"
                      + markupText(person.fullName() + (person.age ? ", " + numberText(*person.age, 0) : "")
                                   + (person.role.empty() ? "" : ", " + person.role))
                      + "</title>" + disc(at, radius + 3, ground) + "<g"
                      + attribute("transform", "translate(" + pointText(at) + ") scale(0.44)") + '>'
                      + drawingOfFace(looks, person.dead ? Mood::Dead : Mood::Calm) + "</g>";
    const Vec2 below = at + Vec2{0, radius + 14};
    const std::string halo = R"(<g aria-hidden="true" stroke-width="4" stroke-linejoin="round")"
                             + attribute("stroke", ground) + '>' + label(below, person.shortName(), 12, ground)
                             + "</g>";
    return svg + halo + label(below, person.shortName(), 12, "#eceef3") + "</g>\n";
}

} // namespace

std::string castSvg(const Scenario& scenario)
{
    return castSvgDressedFrom(Wardrobe(scenario), scenario);
}

std::string castSvgDressedFrom(const Wardrobe& wardrobe, const Scenario& scenario)
{
    if (scenario.people.size() > limits::peopleInPicture)
        throw InputError({}, withThousands(scenario.people.size()) + " people is "
                                 + overLimit(limits::peopleInPicture, "people in a picture"));
    const std::vector<Vec2> laidOut = layOut(scenario, true);
    std::map<std::string_view, Vec2> places;
    std::string faces;
    for (std::size_t i = 0; const Person& person : scenario.people)
        faces += faceOf(person, places[person.id] = laidOut[i++], wardrobe.of(person));

    Box frame = boundsOf(laidOut).grown(55);
    frame.high.x = std::max(frame.high.x, frame.low.x + 260);
    std::set<std::string> kinds;
    for (const Relationship& tie : scenario.relationships)
        kinds.insert(tie.kind);
    std::string legend;
    Vec2 pen{frame.low.x + 16, frame.high.y};
    const auto addKey = [&](const std::string& kind, const std::string& text, bool isSecret) {
        const float width = 36 + 6.5F * static_cast<float>(text.size());
        if (pen.x + width > frame.high.x)
            pen = {frame.low.x + 16, pen.y + 20};
        legend += line(pen, pen + Vec2{16, 0}, 3, palette::ofKind(kind, scenario), isSecret)
                  + label(pen + Vec2{22, 4}, text, 12, "#9da3b3", "start") + '\n';
        pen.x += width;
    };
    for (const std::string& kind : kinds | std::views::take(24))
        addKey(kind, kind, false);
    if (std::ranges::any_of(scenario.relationships, &Relationship::secret))
        addKey("colleague", "secret", true);
    frame.high.y = pen.y + 20;

    const std::string size = attribute("width", frame.size().x) + attribute("height", frame.size().y);
    return "<svg xmlns=\"http://www.w3.org/2000/svg\"" + size
           + attribute("viewBox", pointText(frame.low) + pointText(frame.size()))
           + " font-family=\"Inter, sans-serif\">\n<rect" + attribute("x", frame.low.x) + attribute("y", frame.low.y)
           + size + attribute("fill", ground) + "/>\n" + tiesOf(scenario, places) + faces + legend + "</svg>\n";
}

} // namespace hearsay
