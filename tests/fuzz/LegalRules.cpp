#include "fuzz/LegalRules.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace hearsay::test {
namespace {

/// `<name>` stands for any form of that name. Every opening binds A and B, and some a thing, a place or a tale too.
const std::map<std::string, std::vector<std::string>, std::less<>> grammar{
    {"rule",
     {"when <pair>\n<tests><timing>then <effects><words>", "on <event>\n<when><timing><branch>then <effects><words>",
      "on <event>\nunless <event>\nwithin <time>\nthen <effects><words>",
      "on <event>\non <event>\nwithin <time>\n<when>then <effects><ending>",
      "on <event>\nwhen <third>\npick C <pick>\nthen <effects>C <errand>\n<words>",
      "on <taleEvent>\n<taleAgain>then <taleEffect>\n<effects>tell \"{A} hears that {Tale}.\"\n",
      "when <pair>\nA believes <not>?Tale\n<taleAgain>then <taleEffect>\ntell \"{B} and {Tale}.\"\n",
      "when <pair>\n<holding>\n<timing>then <thingEffect>\n<effects>tell \"{A} and {T}.\"\n",
      "when <pair>\nat(A, P)\n<timing>then B <placeErrand> P\n<effects>tell \"{A} is at {P}.\"\n"}},
    {"pair",
     {"stress(A) + stress(B) >= 0", "near(A, B)", "sees(A, B)", "contact(A, B)", "<kind>(A, B)",
      "A believes <kind>(A, B)", "dead(B)\nadult(A)", "absent(B)\nadult(A)"}},
    {"third", {"stress(C) >= 0", "near(A, C)", "contact(B, C)"}},
    {"pick", {"at random", "by stress(C)", "by strength(A, C) - temper(C)"}},
    {"event",
     {"<deed>(A, B)", "<deed>(B, A)", "any(A, B)", "meet(A, B)", "A sees <deed>(B, _)", "A tells B <claim>",
      "A learns <claim> from B", "A learns <deed>(B, _)", "A doubts <deed>(B, _)", "give(A, B, _)",
      "<deed>(A, B) [harm]", "any(A, B) [not harm]"}},
    {"taleEvent", {"A learns ?Tale from B", "A tells B ?Tale", "A tells B not ?Tale", "any(A, B) about ?Tale"}},
    {"taleAgain", {"again after <time> for ?Tale\n", "again after <time>\n", ""}},
    {"taleEffect",
     {"B concludes <not>?Tale", "B imagines <not>?Tale", "<two> <not>?Tale", "A doubts ?Tale by 40",
      "do <deed>(A, B) about <not>?Tale"}},
    {"holding", {"<owning>", "<owning>", "near(A, T)"}},
    {"owning", {"has(A, T)", "owns(B, T)", "tagged(T, poison)"}},
    {"thingEffect",
     {"<who> takes T<manner>", "A gives T to B<manner>", "<who> drops T", "<who> hides T", "<who> fetches T",
      "do stole(A, B, T)<manner>", "A asks B about T"}},
    {"placeErrand", {"goes to", "searches"}},
    {"when", {"", "when <test>\n<tests>"}},
    {"tests", {"", "", "<test>\n<tests>", "<test> or <test>\n"}},
    {"test", {"<not><fact>", "<number> <comparison> <number>", "<number> - <number> <comparison> 0"}},
    {"fact",
     {"<claim>",
      "<deed>(<both>) within <time>",
      "<who> believes <not><claim>",
      "A believes B believes <claim>",
      "near(<both>)",
      "sees(<both>)",
      "unseen(<both>)",
      "kin(<both>)",
      "contact(<both>)",
      "<state>(<who>)",
      "member(<who>, staff)",
      "has(<who>, <thing>)",
      "owns(<who>, _)",
      "at(<who>, hall)",
      "<who> wants money",
      "A wants revenge on B",
      "<who> idle for <time>",
      "A saw B within <time>",
      "A shares a group with B",
      "<who> leads <group>",
      "member(<who>, _)",
      "kin(<who>, _)",
      "contact(A, _, B)",
      "temper(<who>) is written"}},
    {"group", {"@staff", "@guild"}},
    {"state", {"adult", "dead", "absent", "asleep", "played"}},
    {"number",
     {"30", "stress(<who>)", "temper(<who>)", "age(<who>)", "strength(<both>)", "confidence(<who>, <claim>)",
      "times(<deed>(<who>, _))", "ties of <who>", "day", "standing of <who> with <group>", "interest of <claim>",
      "size of <claim> to <who>", "believers of <claim>"}},
    {"comparison", {">=", ">", "<=", "=", "!="}},
    {"timing",
     {"again after <time>\n", "", "again after <time> for A\n", "again after <time> for anyone\neither way\n",
      "again after <time>\nchance 50%\n", "delay 0s..<time>\n"}},
    {"branch", {"", "one of fate weight <number>\n"}},
    {"effects", {"<effect>\n", "<effect>\n<effects>"}},
    {"effect",
     {"do <deed>(<both>)<manner>",
      "do <deed>(<both>) [harm, mutual]",
      "do <deed>(<both>) about <not><claim>",
      "stress(<who>) += 10",
      "strength(<both>) -= 30",
      "temper(<who>) = 0",
      "link <kind>(<both>)",
      "link <kind>(<both>) secretly",
      "unlink <kind>(<both>)",
      "<who> imagines <not><claim>",
      "<who> concludes <not><claim>",
      "<who> doubts <claim> by 40",
      "<two> <not><claim>",
      "<who> <errand>",
      "A meets B in private",
      "B seeks A",
      "A follows B for <time>",
      "B avoids A",
      "A asks B about A",
      "<who> takes <thing>",
      "A gives <thing> to B",
      "A wants revenge on B",
      "<who> wants nothing",
      "<who> dies",
      "<who> departs",
      "<who> arrives",
      "do <deed>(<both>) size <number>",
      "<who> forgets <claim>",
      "<who> keeps quiet about <claim>",
      "<who> joins <group>",
      "<who> leaves <group>",
      "<who> takes over <group>",
      "standing of <who> with <group> -= 30"}},
    {"errand", {"goes home", "goes to hall"}},
    {"words",
     {"", "tell \"{A} and {B.them}, at {place}.\"\n", "tell \"{B.of A} walk{B.s}.\" if <test>\n\"{A.Their} {time}.\"\n",
      "act A <clip> B\nsay A \"{B.name}!\"\ntitle \"{A.full}\"\ntell \"{A.role}.\"\n"}},
    {"clip", {"talks to", "sulks about"}},
    {"ending", {"<words>", "tell \"{A} has done.\"\nending\n"}},
    {"claim", {"<deed>(<both>)", "<kind>(<both>)", "stole(<both>, <thing>)", "<deed>(<who>, @hugh)"}},
    {"deed", {"hit", "kiss", "kill"}},
    {"kind", {"friend", "crush", "partner", "parent"}},
    {"who", {"A", "B"}},
    {"both", {"A, B", "B, A"}},
    {"two", {"A tells B", "B tells A"}},
    {"thing", {"@vial", "@key"}},
    {"not", {"", "", "not "}},
    {"manner", {"", " slyly", " secretly"}},
    {"time", {"0.1s", "0s", "0.5s", "1m"}},

    // Plots. `$` is the number of the beat, so that no two bring in the same variable.
    {"opening",
     {"when <pair>\n<opens>", "when A is @ada\nB is @moll\n<opens>", "on <event>\n<when><opens>",
      "when A is @wyn\nB is _\nagain never for anyone\n", "paced weight <number>\nwhen <pair>\n<opens>",
      "invented\nwhen <pair>\n<opens>"}},
    {"opens", {"<timing><lapse><guard><title><then>tell \"{A} begins with {B}.\"\n"}},
    {"lapse", {"", "", "lapses after <time>\n"}},
    {"guard", {"", "", "guarded\n"}},
    {"title", {"", "title \"{A}'s {money}\"\n"}},
    {"then", {"", "then <effects>"}},
    {"beat", {"<wait><cue><fork><repeat><guard><then>tell \"{A} goes on with {B.of A}.\"\n<speech><closes>"}},
    {"wait", {"", "wait 0.1s\n", "wait 0s..0.3s\n", "wait <time>\n"}},
    {"cue",
     {"", "", "when <test>\n", "on <event>\n", "on meet(<both>)\n", "unless <event>\nwithin <time>\n",
      "on <event>\nwithin <time>\n", "on <event>\nunless <event>\nwithin <time>\n", "when near(A, C$)\n",
      "when stress(C$) >= 0\npick C$ by temper(C$)\n", "on C$ sees <deed>(<both>)\n", "on die(<who>)\n",
      "when dead(<who>)\n", "when member(<who>, G$)\nthen <who> leaves G$\n", "delay 0s..<time>\n", "chance 50%\n"}},
    {"fork", {"", "", "one of fate weight <number>\n", "one of talk\n"}},
    {"repeat", {"", "", "", "again after <time>\n", "again never\n", "again after <time> for A\n"}},
    {"speech", {"", "", "say <who> <lines>", "act A <clip> B\nsay A \"Well!\"\nsay B <lines>"}},
    {"closes", {"", "", "ending\n"}},
    // These openings hand on a claim or a thing as well.
    {"tieOpening", {"when <kind>(A, B) as ?Tale\n", "when ?Tale ties A to B\n"}},
    {"taleOpening", {"when ?Tale is a secret of A\nB believes ?Tale\n", "on <taleEvent>\n"}},
    {"tieUse", {"", "then unlink ?Tale\n", "<taleUse>"}},
    {"taleUse",
     {"", "then <taleEffect>\n", "when <not><taleTest>\n", "tell \"{Tale}, says {A}.\"\n", "then A forgets ?Tale\n",
      "say B \"So {Tale}.\"\n", "tell \"{A} knows that {Tale.of A}.\"\n"}},
    {"taleTest", {"?Tale is a tie", "?Tale is secret", "?Tale names B", "?Tale wrongs B", "A believes ?Tale"}},
    {"thingUse", {"", "then <thingEffect>\n", "when <holding>\n", "tell \"{A} has {T} in mind.\"\n"}},

    // Sets of lines.
    {"lines",
     {"\"Hello, {B}.\"\n", "\"Well, {B.them}.\" if <test>\n<lines>", "\"{A.role}!\" if <test> and <test>\n<lines>"}},
    {"line",
     {"<lines>", "\"{C}!\" if <third> and <test>\n<line>", "\"{Tale}.\" if A believes ?Tale\n<line>",
      "\"Give me {T}, and {money}.\" if <holding>\n<line>", "\"To {P}, at {time}!\" if at(B, P)\n<line>",
      "\"Down with {G}.\" if member(B, G) and not member(A, G)\n<line>",
      "\"I know that {Secret}.\" if ?Secret is a secret of B and A believes ?Secret\n<line>",
      "\"{Tie}, at {place}.\" if <kind>(<both>) as ?Tie\n<line>"}},
    {"newsLine",
     {"\"They say that {News}.\"\n", "\"{News.full}!\" if <test>\n<newsLine>",
      "\"{News}, {B}.\" if <not>?News names <who>\n<newsLine>",
      "\"{News.of B}.\" if B believes not ?News\n<newsLine>"}},
    {"replyLine", {"<newsLine>", "\"{C.They}? {News}?\" if contact(A, C)\n<replyLine>", "\"Not {C}!\"\n<replyLine>"}},
};

std::string expanded(std::string_view form, const Chooser& choose)
{
    std::string text;
    while (!form.empty()) {
        const std::size_t end = form.front() == '<' ? form.find('>') : std::string_view::npos;
        const auto named = end != std::string_view::npos ? grammar.find(form.substr(1, end - 1)) : grammar.end();
        if (named == grammar.end())
            text += form.front();
        else
            text += expanded(named->second[choose(named->second.size())], choose);
        form.remove_prefix(named == grammar.end() ? 1 : end + 1);
    }
    return text;
}

/// An opening, and what its beats may do with all that it hands on.
struct PlotKind {
    std::string_view opening;
    std::string_view use;
};

constexpr std::array<PlotKind, 5> plotKinds{{{"<opening>", ""},
                                             {"<opening>", ""},
                                             {"<tieOpening><opens>", "<tieUse>"},
                                             {"<taleOpening><opens>", "<taleUse>"},
                                             {"when <pair>\n<owning>\n<opens>", "<thingUse>"}}};

constexpr std::array sets{"lines greeting(A, B)\n<line>",
                          "lines talk-opening(A, B)\n<line>",
                          "lines talk-greeting(A, B)\n<line>",
                          "lines talk-news(A, B, ?News)\n<newsLine>",
                          "lines talk-charge(A, B, ?News)\n<newsLine>",
                          "lines talk-heard(A, B, ?News, C)\n<replyLine>",
                          "lines talk-interested(A, B, ?News, C)\n<replyLine>",
                          "lines talk-doubt(A, B, ?News, C)\n<replyLine>"};

/// Each beat follows an earlier rule, and perhaps any other too, so that plots fork, join and loop.
std::string legalPlot(const std::string& name, const Chooser& choose)
{
    const PlotKind& kind = plotKinds[choose(plotKinds.size())];
    const auto nameOf = [&](std::size_t beat) { return name + std::to_string(beat); };
    std::string text = "rule " + nameOf(0) + '\n' + expanded(kind.opening, choose);
    const std::size_t beats = 1 + choose(5);
    for (std::size_t beat = 1; beat <= beats; ++beat) {
        const std::size_t earlier = choose(beat);
        const std::size_t other = choose(4) == 3 ? choose(beats + 1) : earlier;
        std::string body = expanded("<beat>", choose);
        body += expanded(kind.use, choose);
        std::ranges::replace(body, '$', static_cast<char>('0' + beat));
        text += "rule " + nameOf(beat) + "\nafter " + nameOf(earlier) + (other != earlier ? " or " + nameOf(other) : "")
                + '\n' + body;
    }
    return text;
}

} // namespace

std::string legalRules(const Chooser& choose)
{
    std::string text = "claim stole(A, B, thing T) \"{A} stole {T} from {B}\" misdeed\n"
                       "claim kill(A, B) \"{A} killed {B}\" interest 100 lasting one culprit\n";
    for (std::size_t rule = 1 + choose(4); rule > 0; --rule)
        text += "rule r" + std::to_string(rule) + '\n' + expanded("<rule>", choose);
    for (std::size_t plot = choose(3); plot > 0; --plot)
        text += legalPlot(plot == 1 ? "feud" : "quest", choose);
    for (const char* set : sets)
        text += choose(4) == 3 ? expanded(set, choose) : "";
    return text;
}

} // namespace hearsay::test
