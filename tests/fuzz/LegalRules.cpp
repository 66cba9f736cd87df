#include "fuzz/LegalRules.h"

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
    {"holding", {"has(A, T)", "owns(B, T)", "tagged(T, poison)", "near(A, T)"}},
    {"thingEffect",
     {"<who> takes T<manner>", "A gives T to B<manner>", "<who> drops T", "<who> hides T", "<who> fetches T",
      "do stole(A, B, T)<manner>", "A asks B about T"}},
    {"placeErrand", {"goes to", "searches"}},
    {"when", {"", "when <test>\n<tests>"}},
    {"tests", {"", "", "<test>\n<tests>", "<test> or <test>\n"}},
    {"test", {"<not><fact>", "<number> <comparison> <number>", "<number> - <number> <comparison> 0"}},
    {"fact",
     {"<claim>", "<deed>(<both>) within <time>", "<who> believes <not><claim>", "A believes B believes <claim>",
      "near(<both>)", "sees(<both>)", "unseen(<both>)", "kin(<both>)", "contact(<both>)", "<state>(<who>)",
      "member(<who>, staff)", "has(<who>, <thing>)", "owns(<who>, _)", "at(<who>, hall)", "<who> wants money",
      "A wants revenge on B", "<who> idle for <time>", "A saw B within <time>"}},
    {"state", {"adult", "dead", "absent", "asleep", "played"}},
    {"number",
     {"30", "stress(<who>)", "temper(<who>)", "age(<who>)", "strength(<both>)", "confidence(<who>, <claim>)",
      "times(<deed>(<who>, _))", "ties of <who>", "day"}},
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
      "<who> arrives"}},
    {"errand", {"goes home", "goes to hall"}},
    {"words",
     {"", "tell \"{A} and {B.them}, at {place}.\"\n", "tell \"{B.of A} walk{B.s}.\" if <test>\n\"{A.Their} {time}.\"\n",
      "act A <clip> B\nsay A \"{B.name}!\"\ntitle \"{A.full}\"\ntell \"{A.role}.\"\n"}},
    {"clip", {"talks to", "sulks about"}},
    {"line",
     {"\"Hello, {B}.\"\n", "\"Well, {B}.\" if <test>\n<line>", "\"{C}!\" if <third> and <test>\n<line>",
      "\"{Tale}.\" if A believes ?Tale\n<line>"}},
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

} // namespace

std::string legalRules(const Chooser& choose)
{
    std::string text = "claim stole(A, B, thing T) \"{A} stole {T} from {B}\" misdeed\n"
                       "claim kill(A, B) \"{A} killed {B}\" interest 100 lasting one culprit\n";
    for (std::size_t rule = 1 + choose(5); rule > 0; --rule)
        text += "rule r" + std::to_string(rule) + '\n' + expanded("<rule>", choose);
    return text + (choose(3) == 0 ? expanded("lines talk-opening(A, B)\n<line>", choose) : "");
}

} // namespace hearsay::test
