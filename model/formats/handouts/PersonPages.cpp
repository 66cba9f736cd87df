#include "formats/handouts/PersonPages.h"

#include "core/Text.h"
#include "editions/TieWords.h"
#include "formats/handouts/Phrases.h"
#include "life/Reticence.h"
#include "story/explaining/Rumours.h"

namespace hearsay {
namespace {

std::string sourceOf(const Belief& belief, const Society& society, const Narrator& narrator)
{
    const Evidence piece = convincingEvidence(belief, society).value_or(Evidence());
    constexpr std::array<std::string_view, howNames.size()> ways{"At first hand", "Saw it",        "Hearsay",
                                                                 "Overheard",     "Worked it out", "A suspicion"};
    if (!piece.from)
        return nameOf(piece.how, ways);
    return (piece.how == How::Overheard ? "Overheard " : "From ") + narrator.nameOf(piece.from);
}

std::string sentenceOf(const std::string& clause)
{
    return capitalised(clause) + (clause.ends_with('.') || clause.ends_with('!') || clause.ends_with('?') ? "" : ".");
}

std::vector<book::Words> paragraphsOf(const std::string& text)
{
    std::vector<book::Words> paragraphs;
    for (const std::string_view line : linesOf(text)) {
        if (!trimmed(line).empty())
            paragraphs.push_back(book::plain(std::string(line)));
    }
    return paragraphs;
}

} // namespace

PersonPages::PersonPages(const Edition& edition)
    : cast(edition.castNow()), m_edition(edition), m_society(edition.society), m_narrator(narratorOf(edition)),
      m_wardrobe(edition.scenario), m_stories(m_society.cast().size())
{
    for (const Story& story : edition.stories.entries()) {
        for (const PersonId person : std::set(story.people.begin(), story.people.end()))
            m_stories[person.index()].push_back(&story);
    }
    std::vector<PersonId> people;
    for (std::size_t i = 0; edition.reader.isAuthor() && i < m_society.cast().size(); ++i) {
        people.emplace_back(i);
        for (const Belief& belief : m_society.privateKnowledgeOf(people.back())) {
            if (m_society.isHeld(belief) && !m_society.cast().isDead(people.back()))
                m_believers[belief.claim].push_back(people.back());
        }
    }
    for (std::size_t i = 0; Tale & life : biographiesOf(people, edition.stories, m_society, edition.claims))
        m_turningPoints[people[i++]] = std::move(life.stories);
}

std::span<const Story* const> PersonPages::storiesOf(const std::string& id) const
{
    const PersonId person = m_society.cast().find(id);
    return person ? std::span(m_stories[person.index()]) : std::span<const Story* const>();
}

book::Chapter PersonPages::of(const Person& person) const
{
    book::Chapter page{
        .title = person.fullName(), .lead = standingOf(person), .face = m_wardrobe.of(person), .key = person.id};
    const PersonId id = m_society.cast().find(person.id);
    if (!id)
        return page;
    if (m_edition.hasMindOf(id) && !person.dead && !m_society.cast().wantOf(id).kind.empty())
        page.blocks.emplace_back(book::Paragraph{{book::strong("Wants "), {m_narrator.wantOf(id) + '.'}}});
    if (!trimmed(person.notes).empty())
        page.blocks.emplace_back(book::Card{"", paragraphsOf(person.notes)});
    addTies(person, page.blocks);
    std::ranges::move(partInRunOf(person.id), std::back_inserter(page.blocks));
    if (page.blocks.empty())
        page.blocks.emplace_back(book::Paragraph{{book::quiet("Nothing more is known.")}});
    return page;
}

std::vector<book::Block> PersonPages::partInRunOf(const std::string& id) const
{
    Blocks blocks;
    if (const PersonId person = m_society.cast().find(id)) {
        m_edition.hasMindOf(person) ? addMind(person, blocks) : addWhatIsThought(person, blocks);
        addHappenings(person, blocks);
    }
    return blocks;
}

std::string PersonPages::standingOf(const Person& person) const
{
    std::vector<std::string> parts;
    if (!person.role.empty())
        parts.push_back(capitalised(person.role));
    if (person.age)
        parts.push_back("Aged " + numberText(std::floor(*person.age), 0));
    for (const Group& group : cast.groups) {
        if (std::ranges::count(person.groups, group.id) == 0)
            continue;
        const GroupId known = m_society.cast().find(group.id, sorts::group);
        parts.push_back((group.leader == person.id ? "Leads " : "Of ")
                        + isolated(known ? m_society.cast()[known].fullName : group.shownName()));
    }
    if (const PersonId id = m_society.cast().find(person.id);
        person.dead || m_society.cast().fateOf(id) == Fate::Absent)
        parts.emplace_back(person.dead ? "Dead" : "Away");
    return joined(parts, "  ·  ");
}

void PersonPages::addTies(const Person& person, Blocks& blocks) const
{
    constexpr std::size_t mostFaces = 10;
    const Cast& people = m_society.cast();
    const PersonId self = people.find(person.id);
    std::map<PersonId, book::Words> byOther;
    for (const std::size_t index : cast.relationships.indicesOf(std::set{person.id})) {
        const Relationship& entry = cast.relationships[index];
        const Claim tie{m_society.lexicon().find(entry.kind), people.find(entry.from), people.find(entry.to)};
        book::Words& words = byOther[tie.a == self ? tie.b : tie.a];
        words.push_back({"  " + sentenceOf(tieSeenFrom(self, tie, m_society, m_narrator))});
        if (entry.secret)
            words.push_back(book::quiet(!m_edition.reader.isAuthor() ? " Not commonly known."
                                        : m_society.stance(self, tie).isHeld()
                                            ? " A secret."
                                            : " A secret, even from " + m_narrator.nameOf(self, "them") + '.'));
        for (const std::size_t written : m_edition.scenario.entriesBetween(entry.from, entry.to)) {
            if (const Relationship& drawn = m_edition.scenario.relationships[written];
                drawn.kind == entry.kind && !drawn.notes.empty())
                words.push_back(book::quiet(' ' + sentenceOf(drawn.notes)));
        }
    }
    book::List list;
    for (auto& [other, words] : byOther) {
        const Person& them = *cast.find(people[other].id);
        words.insert(words.begin(), {isolated(them.fullName()), book::Span::Style::Strong, them.id});
        if (const std::string feeling(feelingOf(m_society.relationships().strength(self, other)));
            !feeling.empty() && !person.dead)
            words.push_back(book::quiet(' ' + m_narrator.nameOf(self) + " feels " + feeling + " for "
                                        + m_narrator.nameOf(other) + '.'));
        list.items.push_back(
            {std::move(words), byOther.size() > mostFaces ? std::nullopt : std::optional(m_wardrobe.of(them))});
    }
    if (!list.items.empty())
        blocks.insert(blocks.end(), {book::Heading{"Ties"}, std::move(list)});
}

book::Words PersonPages::secretOf(const Belief& belief, PersonId holder) const
{
    book::Words words = book::plain(sentenceOf(claimSeenFrom(holder, belief.claim, m_society, m_narrator)));
    if (const auto found = m_believers.find(belief.claim); found != m_believers.end()) {
        std::vector<PersonId> others = found->second;
        std::erase(others, holder);
        words.push_back(
            book::quiet(others.empty() ? " Nobody else knows." : " Known to " + someOf(others, m_narrator, 6) + '.'));
    }
    return words;
}

void PersonPages::addMind(PersonId person, Blocks& blocks) const
{
    book::List secrets;
    std::vector<Belief> told, hidden, rest;
    for (const Belief& belief : m_society.privateKnowledgeOf(person)) {
        const Claim& claim = belief.claim;
        const bool isOwn = m_society.isOwnAffair(claim, person);
        if (!m_society.isHeld(belief) || (m_society.lexicon()[claim.kind].interest <= 0 && !belief.isLasting))
            continue;
        if (isGuiltySecret(belief, person, m_society))
            secrets.items.push_back({secretOf(belief, person)});
        else if (isShielding(belief, person, m_society))
            hidden.push_back(belief);
        else if (isGossip(belief, person, m_society) && !claim.negated)
            told.push_back(belief);
        else if (!isOwn)
            rest.push_back(belief);
    }
    if (!secrets.items.empty())
        blocks.insert(blocks.end(), {book::Heading{"Secrets"}, std::move(secrets)});
    if (m_society.cast().isDead(person))
        return;
    addBeliefs("Would hide, for somebody's sake", person, std::move(hidden), blocks);
    addBeliefs("Believes, and would tell", person, std::move(told), blocks);
    addBeliefs("Believes, and would not bring up", person, std::move(rest), blocks);
}

void PersonPages::addWhatIsThought(PersonId person, Blocks& blocks) const
{
    const PersonId reader = m_society.cast().find(m_edition.reader.id);
    std::vector<Belief> beliefs = reader ? m_society.privateKnowledgeOf(reader) : std::vector<Belief>();
    std::erase_if(beliefs, [&](const Belief& belief) {
        return !belief.claim.involves(person)
               || (m_society.lexicon()[belief.claim.kind].interest <= 0 && !belief.isLasting);
    });
    addBeliefs("What " + m_narrator.nameOf(reader) + " believes", reader, std::move(beliefs), blocks);
}

void PersonPages::addBeliefs(std::string heading, PersonId holder, std::vector<Belief> beliefs, Blocks& blocks) const
{
    constexpr std::size_t mostPassing = 6; // What lasts is never left out.
    const Lexicon& lexicon = m_society.lexicon();
    const auto lasts = [&](const Belief& belief) { return belief.isLasting || lexicon[belief.claim.kind].isLasting; };
    std::ranges::stable_sort(beliefs, std::greater(), [&](const Belief& belief) {
        return std::pair(lasts(belief), lexicon[belief.claim.kind].interest * std::sqrt(belief.confidence));
    });
    const bool isJudged = m_edition.reader.isAuthor();
    book::Table table{{{"", 6.4F}, {"", 2}}};
    if (isJudged)
        table.columns.push_back({"", 0.7F});
    for (const Belief& belief : beliefs) {
        if (isJudged && table.rows.size() >= mostPassing && !lasts(belief))
            break;
        table.rows.push_back(
            {book::plain(sentenceOf(claimSeenFrom(holder, belief.claim, m_society, m_narrator.after(holder)))),
             {book::quiet(sourceOf(belief, m_society, m_narrator)
                          + (belief.confidence < 45 && !belief.isFirstHand ? ", unsure" : ""))}});
        if (isJudged)
            table.rows.back().push_back({m_society.isTrue(belief.claim) ? book::quiet("True") : book::strong("False")});
    }
    const std::size_t leftOut = beliefs.size() - table.rows.size();
    if (!table.rows.empty())
        blocks.insert(blocks.end(), {book::Heading{std::move(heading)}, std::move(table)});
    if (leftOut > 0)
        blocks.emplace_back(
            book::Paragraph{{book::quiet("And " + counted(leftOut, "lesser thing", "lesser things") + '.')}});
}

void PersonPages::addHappenings(PersonId person, Blocks& blocks) const
{
    const std::size_t most = m_edition.reader.isAuthor()   ? 8
                             : m_edition.hasMindOf(person) ? m_stories[person.index()].size() // A player has it all.
                                                           : 12;
    std::set<std::size_t> ids;
    if (const auto life = m_turningPoints.find(person); life != m_turningPoints.end())
        ids.insert(life->second.begin(), life->second.end());
    for (const bool mustLead : {true, false}) {
        for (const Story* story : m_stories[person.index()] | std::views::reverse) {
            if (ids.size() < most && (!mustLead || story->people.front() == person))
                ids.insert(story->id);
        }
    }
    book::Table table{{{"", m_edition.scenario.clock ? 1.3F : 0.7F}, {"", 8}}};
    for (const std::size_t id : ids)
        table.rows.push_back({{book::quiet(timeOf(m_edition.stories[id - 1].t, m_edition))},
                              book::plain(m_edition.stories[id - 1].text)});
    if (!table.rows.empty())
        blocks.insert(blocks.end(), {book::Heading{"What happened"}, std::move(table)});
}

} // namespace hearsay
