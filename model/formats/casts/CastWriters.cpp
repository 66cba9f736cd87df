#include "formats/casts/CastWriters.h"

#include "formats/casts/Headings.h"
#include "formats/json/JsonText.h"
#include "formats/syntax/Table.h"
#include "formats/syntax/Xml.h"
#include "scenario/CastEdits.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace hearsay {
namespace {

struct Property {
    enum class Type : std::uint8_t { Text, Number, Flag };

    std::string name;
    std::string value;
    Type type = Type::Text;
};
using Properties = std::vector<Property>;

Property numberProperty(std::string name, float value)
{
    return {std::move(name), JsonText(value).text(), Property::Type::Number};
}

Properties propertiesOf(const Person& person)
{
    Properties properties{{"label", person.fullName()}};
    if (person.forename != "")
        properties.push_back({"forename", person.shortName()});
    if (person.pronouns != Pronouns::They)
        properties.push_back({"pronouns", std::string(pronounNames[static_cast<std::size_t>(person.pronouns)])});
    if (person.stress)
        properties.push_back(numberProperty("stress", *person.stress));
    for (const auto& [name, value] : person.traits)
        properties.push_back(numberProperty(personRoleOf(name) == ColumnRole::Trait ? name : "trait-" + name, value));
    return properties;
}

void forEachTie(const Scenario& scenario, const auto& visit)
{
    const auto flag = [](const char* name, bool value) {
        return Property{name, value ? "true" : "false", Property::Type::Flag};
    };
    const std::vector<std::pair<float, float>> strengths = strengthsOf(scenario);
    for (std::size_t i = 0; const Relationship& tie : scenario.relationships) {
        const auto [there, back] = strengths[i++];
        visit(tie, Properties{{"kind", tie.kind},
                              numberProperty("strength", there),
                              numberProperty("strength_back", back),
                              flag("secret", tie.secret),
                              flag("one_way", scenario.isOneWay(tie.kind))});
    }
}

std::string dotText(std::string_view text, bool isLabel = false)
{
    std::string quoted = "\"";
    for (const char letter : text)
        quoted += letter == '"'              ? "\\\""
                  : letter == '\\'           ? "\\\\"
                  : letter == '&' && isLabel ? "&amp;"
                                             : std::string(1, letter);
    return quoted + '"';
}

std::string dotSettings(const Properties& properties)
{
    std::string settings;
    for (const auto& [name, value, type] : properties)
        settings += (settings.empty() ? " [" : ", ") + dotText(name) + '=' + dotText(value, name == "label");
    return settings + "];\n";
}

JsonText withProperties(JsonText object, const Properties& properties)
{
    for (const auto& [name, value, type] : properties)
        object.add(name, type == Property::Type::Text ? JsonText(value) : JsonText::verbatim(value));
    return object;
}

} // namespace

std::string castCsv(const Scenario& scenario)
{
    std::unordered_map<std::string_view, std::string> names;
    for (const Person& person : scenario.people)
        names.emplace(person.id, person.fullName());
    std::unordered_set<std::string_view> tied;
    std::string text = "source,target,kind,strength,strength_back,secret,one_way,source_name,target_name\n";
    forEachTie(scenario, [&](const Relationship& tie, const Properties& properties) {
        Cells cells{tie.from, tie.to};
        std::ranges::transform(properties, std::back_inserter(cells), &Property::value);
        cells.insert(cells.end(), {names[tie.from], names[tie.to]});
        text += csvRow(cells);
        tied.insert({tie.from, tie.to});
    });
    for (const Person& person : scenario.people) {
        if (!tied.contains(person.id))
            text += csvRow(Cells{person.id, "", "", "", "", "", "", names[person.id], ""});
    }
    return text;
}

std::string castGraphMl(const Scenario& scenario)
{
    std::string keys;
    std::map<std::pair<std::string_view, std::string>, std::size_t> keyIds;
    const auto dataOf = [&](std::string_view scope, const Properties& properties) {
        std::string data;
        for (const auto& [name, value, type] : properties) {
            const auto [key, isNew] = keyIds.try_emplace({scope, name}, keyIds.size());
            const std::string id = 'd' + std::to_string(key->second);
            if (isNew)
                keys += "  <key id=\"" + id + "\" for=\"" + std::string(scope) + "\" attr.name=\"" + markupText(name)
                        + "\" attr.type=\"" + std::array{"string", "double", "boolean"}[static_cast<std::size_t>(type)]
                        + "\"/>\n";
            data += "<data key=\"" + id + "\">" + markupText(value) + "</data>";
        }
        return data;
    };
    std::string body;
    for (const Person& person : scenario.people)
        body += "    <node id=\"" + markupText(person.id) + "\">" + dataOf("node", propertiesOf(person)) + "</node>\n";
    forEachTie(scenario, [&](const Relationship& tie, const Properties& properties) {
        body += "    <edge source=\"" + markupText(tie.from) + "\" target=\"" + markupText(tie.to) + "\">"
                + dataOf("edge", properties) + "</edge>\n";
    });
    // Every edge is directed, since networkx refuses a mixture.
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
           + keys + "  <graph edgedefault=\"directed\">\n" + body + "  </graph>\n</graphml>\n";
}

std::string castDot(const Scenario& scenario)
{
    std::string text = "digraph " + dotText(scenario.title.empty() ? "cast" : scenario.title) + " {\n";
    for (const Person& person : scenario.people)
        text += "  " + dotText(person.id) + dotSettings(propertiesOf(person));
    forEachTie(scenario, [&](const Relationship& tie, Properties properties) {
        properties.push_back({"label", tie.kind});
        if (!scenario.isOneWay(tie.kind))
            properties.push_back({"dir", "none"});
        if (tie.secret)
            properties.push_back({"style", "dashed"});
        text += "  " + dotText(tie.from) + " -> " + dotText(tie.to) + dotSettings(properties);
    });
    return text + "}\n";
}

std::string castNodeLink(const Scenario& scenario)
{
    const auto addEntry = [](std::string& list, const JsonText& entry) {
        list += (list.empty() ? "\n  " : ",\n  ") + entry.text();
    };
    std::string nodes;
    for (const Person& person : scenario.people)
        addEntry(nodes, withProperties(JsonText::object().add("id", person.id), propertiesOf(person)));
    std::string links;
    forEachTie(scenario, [&](const Relationship& tie, const Properties& properties) {
        addEntry(links, withProperties(JsonText::object().add("source", tie.from).add("target", tie.to), properties));
    });
    // d3 and networkx up to 3.5 look for "links", and networkx from 3.6 for "edges".
    return R"({"directed": true, "multigraph": true, "graph": {}, "edges_repeat_links": true, "nodes": [)" + nodes
           + "\n], \"links\": [" + links + "\n], \"edges\": [" + links + "\n]}\n";
}

} // namespace hearsay
