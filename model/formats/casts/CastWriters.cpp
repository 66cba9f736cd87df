#include "formats/casts/CastWriters.h"

#include "core/Text.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/json/JsonText.h"
#include "formats/syntax/Table.h"
#include "formats/syntax/Xml.h"
#include "scenario/EverydayWords.h"
#include "scenario/editing/CastEdits.h"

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

Property flagProperty(const char* name, bool value)
{
    return {name, value ? "true" : "false", Property::Type::Flag};
}

class PersonProperties {
public:
    static constexpr std::array detailNames{"title",  "age",         "role",         "notes",
                                            "groups", "group_names", "unstated_age", "status"};

    explicit PersonProperties(const Scenario& scenario)
    {
        for (const Group& group : scenario.groups)
            m_groupNames.emplace(group.id, group.shownName());
    }

    [[nodiscard]] Properties detailsOf(const Person& person)
    {
        std::vector<std::string> names;
        for (const std::string& group : person.groups)
            names.push_back(m_groupNames[group]);
        Properties details{{"title", person.title},
                           person.age ? numberProperty("age", *person.age) : Property(),
                           {"role", person.role},
                           {"notes", person.notes},
                           {"groups", joined(person.groups, "; ")},
                           {"group_names", joined(names, "; ")},
                           // Apart from "age", which other programs must be able to read as a number.
                           {"unstated_age", std::string(person.age            ? ""
                                                        : person.isAgeUnknown ? unknownAge
                                                                              : "adult")},
                           {"status", statusOf(person)}};
        std::erase_if(details, [](const Property& each) { return each.value.empty(); });
        return details;
    }

    [[nodiscard]] Properties of(const Person& person)
    {
        Properties properties{{"label", person.fullName()}};
        if (person.forename != "")
            properties.push_back({"forename", person.shortName()});
        else if (!person.title.empty() && !person.surname.empty())
            properties.push_back({"surname", person.surname});
        if (person.pronouns != Pronouns::They)
            properties.push_back({"pronouns", nameOf(person.pronouns, pronounNames)});
        if (person.stress)
            properties.push_back(numberProperty("stress", *person.stress));
        for (const auto& [name, value] : person.traits)
            properties.push_back(numberProperty(headingOf(name), value));
        std::ranges::move(detailsOf(person), std::back_inserter(properties));
        return properties;
    }

private:
    /// A trait whose name would be read as something else gets "trait-" before it.
    const std::string& headingOf(const std::string& trait)
    {
        const auto [known, isNew] = m_headings.try_emplace(trait, trait);
        if (isNew && personRoleOf(trait) != ColumnRole::Trait && personRoleOf(trait) != ColumnRole::Relation)
            known->second.insert(0, "trait-");
        return known->second;
    }

    std::map<std::string, std::string> m_groupNames;
    std::map<std::string, std::string> m_headings;
};

/// What each kind in use counts as. Only edges carry that, so a kind between, which no tie has, is passed over.
std::map<std::string_view, Properties> lineagesOf(const Scenario& scenario)
{
    std::map<std::string_view, Properties> lineages;
    for (const Relationship& tie : scenario.relationships)
        lineages.try_emplace(tie.kind);
    for (auto& [kind, properties] : lineages) {
        const std::vector<BroaderKind> lineage = scenario.lineageOf(std::string(kind));
        const auto declared = scenario.kinds.find(std::string(kind));
        const bool isDeclared = declared != scenario.kinds.end() && declared->second.is;
        if (lineage.size() > 1 && isDeclared) {
            const auto broader = std::find_if(lineage.begin() + 1, lineage.end() - 1, [&](const BroaderKind& each) {
                return lineages.contains(each.name) || isBuiltInKind(each.name);
            });
            properties = {{"is", broader->name}, flagProperty("reversed", broader->isReversed)};
        } else if (const std::optional<EverydayKind> word = everydayKind(kind); word && isDeclared) {
            properties = {{"is", "none"},
                          flagProperty("reversed", false)}; // Or it would be read as what it sounds like.
        }
    }
    return lineages;
}

void forEachTie(const Scenario& scenario, const auto& visit)
{
    const std::vector<std::pair<float, float>> strengths = strengthsOf(scenario);
    const std::map<std::string_view, Properties> lineages = lineagesOf(scenario);
    for (std::size_t i = 0; const Relationship& tie : scenario.relationships) {
        const auto [there, back] = strengths[i++];
        Properties properties{{"kind", tie.kind},
                              numberProperty("strength", there),
                              numberProperty("strength_back", back),
                              flagProperty("secret", tie.secret),
                              flagProperty("one_way", scenario.isOneWay(tie.kind))};
        std::ranges::copy(lineages.at(tie.kind), std::back_inserter(properties));
        visit(tie, std::move(properties));
    }
}

/// For a directed graph, in which a two-way tie must be an edge each way. A weight cannot be below 0.
void forEachArc(const Scenario& scenario, const auto& visit)
{
    forEachTie(scenario, [&](const Relationship& tie, Properties properties) {
        const auto visitFrom = [&](const std::string& from, const std::string& to) {
            const std::string& strength = properties[1].value;
            Properties weighted = properties;
            weighted.push_back({"weight", strength.substr(strength.starts_with('-') ? 1 : 0), Property::Type::Number});
            visit(from, to, weighted);
        };
        visitFrom(tie.from, tie.to);
        std::swap(properties[1].value, properties[2].value);
        if (!scenario.isOneWay(tie.kind))
            visitFrom(tie.to, tie.from);
    });
}

std::string xmlTypeOf(Property::Type type)
{
    return std::array{"string", "double", "boolean"}[static_cast<std::size_t>(type)];
}

/// The columns that follow an edge list's first nine. Those that would be empty all the way down are not written.
Cells furtherHeadings(const Scenario& scenario, const std::unordered_map<std::string_view, Properties>& details)
{
    Cells headings;
    if (std::ranges::any_of(lineagesOf(scenario), [](const auto& kind) { return !kind.second.empty(); }))
        headings = {"is", "reversed"};
    for (const std::string name : PersonProperties::detailNames) {
        if (std::ranges::any_of(details, [&](const auto& person) {
                return std::ranges::count(person.second, name, &Property::name) > 0;
            }))
            headings.insert(headings.end(), {"source_" + name, "target_" + name});
    }
    return headings;
}

std::string valueAmong(const Properties& properties, std::string_view name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? "" : found->value;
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
    PersonProperties people(scenario);
    std::unordered_map<std::string_view, std::string> names;
    std::unordered_map<std::string_view, Properties> details;
    for (const Person& person : scenario.people) {
        names.emplace(person.id, person.fullName());
        details.emplace(person.id, people.detailsOf(person));
    }
    const Cells further = furtherHeadings(scenario, details);
    std::string text = "source,target,kind,strength,strength_back,secret,one_way,source_name,target_name";
    text += further.empty() ? "\n" : ',' + csvRow(further);
    const auto addRow = [&](const std::string& from, const std::string& to, const Properties& properties) {
        constexpr std::size_t ofEveryTie = 5;
        Cells cells{from, to};
        for (std::size_t i = 0; i < ofEveryTie; ++i)
            cells.push_back(properties.empty() ? "" : properties[i].value);
        cells.insert(cells.end(), {names[from], to.empty() ? "" : names[to]});
        for (const std::string_view heading : further) {
            const std::size_t mark = heading.find('_');
            cells.push_back(mark == std::string_view::npos  ? valueAmong(properties, heading)
                            : heading.starts_with("source") ? valueAmong(details[from], heading.substr(mark + 1))
                            : to.empty()                    ? ""
                                                            : valueAmong(details[to], heading.substr(mark + 1)));
        }
        text += csvRow(cells);
    };
    std::unordered_set<std::string_view> tied;
    forEachTie(scenario, [&](const Relationship& tie, const Properties& properties) {
        addRow(tie.from, tie.to, properties);
        tied.insert({tie.from, tie.to});
    });
    for (const Person& person : scenario.people) {
        if (!tied.contains(person.id))
            addRow(person.id, "", {});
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
                        + "\" attr.type=\"" + xmlTypeOf(type) + "\"/>\n";
            data += "<data key=\"" + id + "\">" + markupText(value) + "</data>";
        }
        return data;
    };
    std::string body;
    PersonProperties people(scenario);
    for (const Person& person : scenario.people)
        body += "    <node id=\"" + markupText(person.id) + "\">" + dataOf("node", people.of(person)) + "</node>\n";
    forEachArc(scenario, [&](const std::string& from, const std::string& to, const Properties& properties) {
        body += "    <edge source=\"" + markupText(from) + "\" target=\"" + markupText(to) + "\">"
                + dataOf("edge", properties) + "</edge>\n";
    });
    // Every edge is directed, since networkx refuses a mixture.
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
           + keys + "  <graph edgedefault=\"directed\">\n" + body + "  </graph>\n</graphml>\n";
}

std::string castGexf(const Scenario& scenario)
{
    std::map<std::string_view, std::string> declarations; // By class.
    std::map<std::pair<std::string_view, std::string>, std::size_t> ids;
    // A label and a weight are the element's own attributes.
    const auto restOf = [&](std::string_view scope, const Properties& properties) {
        std::string own;
        std::string values;
        for (const auto& [name, value, type] : properties) {
            if (name == (scope == "node" ? "label" : "weight")) {
                own += ' ' + name + "=\"" + markupText(value) + '"';
                continue;
            }
            if (scope == "edge" && name == "kind") // Without it, Gephi sums a pair's edges into one.
                own += " kind=\"" + markupText(value) + '"';
            const auto [known, isNew] = ids.try_emplace({scope, name}, ids.size());
            const std::string id = std::to_string(known->second);
            if (isNew)
                declarations[scope] += "<attribute id=\"" + id + "\" title=\"" + markupText(name) + "\" type=\""
                                       + xmlTypeOf(type) + "\"/>";
            values += "<attvalue for=\"" + id + "\" value=\"" + markupText(value) + "\"/>";
        }
        return own + "><attvalues>" + values + "</attvalues></" + std::string(scope) + ">\n";
    };
    std::string body = "<nodes>\n";
    PersonProperties people(scenario);
    for (const Person& person : scenario.people)
        body += "<node id=\"" + markupText(person.id) + '"' + restOf("node", people.of(person));
    body += "</nodes>\n<edges>\n";
    std::size_t count = 0;
    forEachArc(scenario, [&](const std::string& from, const std::string& to, const Properties& properties) {
        body += "<edge id=\"" + std::to_string(count++) + "\" source=\"" + markupText(from) + "\" target=\""
                + markupText(to) + '"' + restOf("edge", properties);
    });
    std::string text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">\n"
        "<graph mode=\"static\" defaultedgetype=\"directed\">\n";
    for (const auto& [scope, declared] : declarations)
        text += "<attributes class=\"" + std::string(scope) + "\">" + declared + "</attributes>\n";
    return text + body + "</edges>\n</graph>\n</gexf>\n";
}

std::string castDot(const Scenario& scenario)
{
    std::string text = "digraph " + dotText(scenario.title.empty() ? "cast" : scenario.title) + " {\n";
    PersonProperties people(scenario);
    for (const Person& person : scenario.people)
        text += "  " + dotText(person.id) + dotSettings(people.of(person));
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
    PersonProperties people(scenario);
    for (const Person& person : scenario.people)
        addEntry(nodes, withProperties(JsonText::object().add("id", person.id), people.of(person)));
    std::string links;
    forEachArc(scenario, [&](const std::string& from, const std::string& to, const Properties& properties) {
        addEntry(links, withProperties(JsonText::object().add("source", from).add("target", to), properties));
    });
    return R"({"directed": true, "multigraph": true, "graph": {}, "nodes": [)" + nodes + "\n], \"edges\": [" + links
           + "\n]}\n";
}

} // namespace hearsay
