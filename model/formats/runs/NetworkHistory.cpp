#include "formats/runs/NetworkHistory.h"

#include "core/Text.h"
#include "formats/syntax/Xml.h"

namespace hearsay {

void NetworkHistory::look(const Run& run)
{
    if (run.now() % ticksPerSecond == 0)
        note(run);
}

void NetworkHistory::note(const Run& run)
{
    const Tick before = std::exchange(m_lastLook, run.now());
    const Society& society = run.society();
    for (std::size_t i = 0; i < society.cast().size() && before != run.now(); ++i) {
        for (const auto& [other, bond] : society.relationships().bondsOf(PersonId(i))) {
            for (const Tie& tie : bond->ties) {
                if (!tie.isStated())
                    continue;
                std::vector<Spell>& spells = m_edges[{PersonId(i), other, tie.kind, tie.isSecret}];
                if (spells.empty() || spells.back().lastSeen != before || spells.back().strength != bond->strength)
                    spells.push_back({run.now(), 0, bond->strength});
                spells.back().lastSeen = run.now();
            }
        }
    }
}

std::string NetworkHistory::markupOf(const std::vector<Spell>& spells) const
{
    // Both ends belong to a spell, so each stops just short of the next look.
    const auto span = [&](Tick from, Tick lastSeen) {
        const Seconds end = lastSeen == m_lastLook ? secondsAt(lastSeen)
                                                   : secondsAt(std::min(lastSeen + ticksPerSecond, m_lastLook)) - 0.001;
        return " start=\"" + numberText(secondsAt(from), 3) + "\" end=\"" + numberText(end, 3) + "\"/>";
    };
    std::string values;
    std::string lives;
    for (std::size_t i = 0, first = 0; i < spells.size(); ++i) {
        const auto [from, lastSeen, strength] = spells[i];
        values += "<attvalue for=\"strength\" value=\"" + numberText(strength) + '"' + span(from, lastSeen);
        if (i + 1 == spells.size() || spells[i + 1].from > lastSeen + ticksPerSecond)
            lives += "<spell" + span(spells[std::exchange(first, i + 1)].from, lastSeen);
    }
    return values + "</attvalues><spells>" + lives + "</spells>";
}

std::string NetworkHistory::gexf(const Run& run)
{
    note(run);
    const Cast& cast = run.society().cast();
    // It says 1.2, as networkx long read no later version. Readers take 1.3's `kind` all the same.
    std::string text = R"(<?xml version="1.0" encoding="UTF-8"?>
<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">
<graph mode="dynamic" timeformat="double" defaultedgetype="directed">
<attributes class="edge" mode="static"><attribute id="kind" title="kind" type="string"/><attribute id="secret" title="secret" type="boolean"/></attributes>
<attributes class="edge" mode="dynamic"><attribute id="strength" title="strength" type="double"/></attributes>
<nodes>
)";
    for (std::size_t i = 0; i < cast.size(); ++i)
        text += "<node id=\"" + markupText(cast[PersonId(i)].id) + "\" label=\""
                + markupText(cast[PersonId(i)].fullName) + "\"/>\n";
    text += "</nodes>\n<edges>\n";
    for (std::size_t id = 0; const auto& [edge, spells] : m_edges) {
        const auto& [from, to, kind, isSecret] = edge;
        const std::string name = markupText(run.society().lexicon().text(kind));
        // Gephi sums the edges between two people unless their own `kind` differs, so a secret that came out needs two.
        const bool hasOpenTwin = isSecret && m_edges.contains({from, to, kind, false});
        text += "<edge id=\"" + std::to_string(id++) + "\" source=\"" + markupText(cast[from].id) + "\" target=\""
                + markupText(cast[to].id) + "\" kind=\"" + name + (hasOpenTwin ? " (secret)" : "") + "\" weight=\""
                + numberText(std::abs(spells.back().strength)) + R"("><attvalues><attvalue for="kind" value=")" + name
                + R"("/><attvalue for="secret" value=")" + (isSecret ? "true" : "false") + "\"/>" + markupOf(spells)
                + "</edge>\n";
    }
    return text + "</edges>\n</graph>\n</gexf>\n";
}

} // namespace hearsay
