#include "story/rules/RuleWarnings.h"

#include "core/Text.h"
#include "scenario/Scenario.h"

#include <ranges>

namespace hearsay {
namespace {

/// The words that something produces, by the kind of mention that they satisfy.
class Supply {
public:
    Supply(const RuleBook& book, const Scenario* scenario)
    {
        m_words[Mention::Kind::Trait] = {builtInTraits.begin(), builtInTraits.end()};
        m_words[Mention::Kind::Trait].insert({"stress", "strength", "age"});
        m_words[Mention::Kind::Tag] = {"mutual", "lie", "gossip", "backstory"};
        m_words[Mention::Kind::Claim] = {"contact", "near", "sees", "unseen", "kin", "adult"};
        add(Mention::Kind::Event, "meet");
        add(Mention::Kind::Event, "tell");
        for (const Mention& mention : book.mentions) {
            if (mention.produces)
                add(mention.kind, mention.word);
        }
        if (scenario != nullptr)
            addScenario(*scenario);
        else
            m_words[Mention::Kind::Claim].insert(commonKinds.begin(), commonKinds.end());
    }

    [[nodiscard]] const std::set<std::string_view>& operator[](Mention::Kind kind) { return m_words[kind]; }

private:
    void add(Mention::Kind kind, std::string_view word)
    {
        m_words[kind].insert(word);
        if (kind == Mention::Kind::Event)
            m_words[Mention::Kind::Claim].insert(word);
    }

    void addScenario(const Scenario& scenario)
    {
        for (const Person& person : scenario.people) {
            add(Mention::Kind::Person, person.id);
            if (person.forename)
                add(Mention::Kind::Variable, *person.forename);
            for (const std::string& trait : std::views::keys(person.traits))
                add(Mention::Kind::Trait, trait);
        }
        for (const Group& group : scenario.groups)
            add(Mention::Kind::Group, group.id);
        for (const Relationship& relationship : scenario.relationships) {
            if (m_kinds.insert(relationship.kind).second) {
                for (const BroaderKind& kind : scenario.lineageOf(relationship.kind))
                    add(Mention::Kind::Claim, *m_broaderKinds.insert(kind.name).first);
            }
        }
        for (const PriorBelief& belief : scenario.beliefs)
            add(Mention::Kind::Claim, belief.claim.kind);
        for (const PastEvent& event : scenario.history) {
            add(Mention::Kind::Event, event.type);
            m_words[Mention::Kind::Tag].insert(event.tags.begin(), event.tags.end());
        }
        if (scenario.stage) {
            for (const Place& place : scenario.stage->places)
                add(Mention::Kind::Place, place.id);
        }
    }

    std::set<std::string_view> m_kinds;
    std::set<std::string> m_broaderKinds;
    std::map<Mention::Kind, std::set<std::string_view>> m_words;
};

std::string lackOf(Mention::Kind kind, const std::string& word)
{
    switch (kind) {
    case Mention::Kind::Person: return "nobody has the id " + inQuotes(word);
    case Mention::Kind::Place: return "no place has the id " + inQuotes(word);
    case Mention::Kind::Group: return "no group has the id " + inQuotes(word);
    case Mention::Kind::Trait: return "nobody has the trait " + inQuotes(word);
    case Mention::Kind::Tag: return "no event is tagged " + inQuotes(word);
    case Mention::Kind::Event: return "nothing makes the event " + inQuotes(word) + " happen";
    default: return "no relationship or event is of the kind " + inQuotes(word);
    }
}

} // namespace

void warnOfSlips(const RuleBook& book, const Scenario* scenario, Diagnostics& diagnostics)
{
    Supply supply(book, scenario);
    std::set<std::pair<Mention::Kind, std::string>> judged;
    for (const Mention& mention : book.mentions) {
        if (mention.produces || !judged.emplace(mention.kind, mention.word).second)
            continue;
        const std::string word = mention.word.substr(mention.kind == Mention::Kind::Person ? 1 : 0);
        const bool isSupplied = supply[mention.kind].contains(word);
        if (mention.kind == Mention::Kind::Variable) {
            if (isSupplied && word.size() > 1)
                diagnostics.warn(
                    mention.where,
                    word + " is a variable, and stands for anybody. For the person of that name, write @ and their id");
        } else if (!isSupplied) {
            if (const std::string hint = didYouMean(word, supply[mention.kind]); scenario != nullptr || !hint.empty())
                diagnostics.warn(mention.where, lackOf(mention.kind, word) + hint);
        }
    }
    for (const Rule& rule : book.rules) {
        if (!rule.isBuiltIn && rule.chance < 1 && rule.againAfter == eternity) {
            diagnostics.warn(
                rule.where,
                "the rule " + inQuotes(rule.name)
                    + " rolls its chance once, and never tries again. Add a line such as \"again after 1m\"");
        }
    }
}

} // namespace hearsay
