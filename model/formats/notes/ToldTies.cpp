#include "formats/notes/ToldTies.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>

namespace hearsay::notes {
namespace {

bool skipAny(std::string_view& text, std::initializer_list<std::string_view> openings)
{
    const auto* found = std::ranges::find_if(openings, [&](std::string_view each) { return text.starts_with(each); });
    text = found == openings.end() ? text : trimmed(text.substr(found->size()));
    return found != openings.end();
}

/// Past what parts the items of a list.
std::string_view withoutSeparators(std::string_view text)
{
    while (skipAny(text, {",", ";", "&", "/", ".", "|", "·", "+", "and ", "\"", "]"})) {
    }
    return text == "and" ? "" : text;
}

bool isKin(const KindPhrase& phrase)
{
    const std::string is = phrase.is();
    return is == "parent" || is == "sibling" || is == "family";
}

/// "Mother of" or "married to", but not "children of" or "raised".
bool namesOneRelative(const KindPhrase& phrase)
{
    return (isKin(phrase) || phrase.is() == "partner") && (phrase.kind.ends_with(" of") || phrase.kind.ends_with(" to"))
           && !phrase.kind.ends_with("s of") && !phrase.kind.ends_with("children of");
}

std::vector<std::string_view> sentencesOf(std::string_view text)
{
    std::vector<std::string_view> sentences;
    for (std::size_t stop = text.find(". "); stop != std::string_view::npos; stop = text.find(". ", stop + 1)) {
        const std::string_view sentence = text.substr(0, stop);
        if (isTitle(sentence.substr(sentence.rfind(' ') + 1))) // "Dr. Crane"
            continue;
        sentences.push_back(trimmed(sentence));
        text.remove_prefix(std::exchange(stop, 0) + 1);
    }
    sentences.push_back(trimmed(text));
    return sentences;
}

/// What follows a link, up to the next.
struct Tail {
    std::string_view aside;       ///< In brackets.
    std::string_view description; ///< After a dash or a colon.
    std::string_view rest;        ///< Empty if only a separator is left.

    Tail(std::string_view text, bool isLast)
    {
        if (text = trimmed(text); text.starts_with('(')) {
            aside = text.substr(1, text.find(')') - 1);
            text = trimmed(text.substr(std::min(aside.size() + 2, text.size())));
        }
        const bool isApposed = text.starts_with(',') && isLast;
        const bool isStated = text.starts_with("is ") && isListed("possessive", partsOf(text, " ").at(1));
        if (isApposed || isStated || skipAny(text, {"--", "-", "–", "—", ":", "=", "|"}))
            description = withoutSeparators(text);
        else
            rest = withoutSeparators(text);
    }
};

class TieReader {
public:
    TieReader(const Remark& remark, Links& links, const Notebook& notebook)
        : m_remark(remark), m_links(links), m_notebook(notebook), m_text(remark.value)
    {
    }

    std::vector<ToldTie> read()
    {
        if (const std::string& subject = m_remark.subject;
            Links::areIn(subject) || (!subject.empty() && m_notebook.knows(subject)))
            return readUnder(subject);
        if (!m_remark.key.empty())
            readKey();
        else if (isOfTies(m_remark.topic))
            beginList(m_remark.topic, m_remark.heading);
        if (m_isList || m_remark.form == Remark::Form::Bullet)
            linkNames();
        if (Links::areIn(m_text))
            readLinks();
        return std::move(m_ties);
    }

private:
    void beginList(Topic topic, const std::string& key)
    {
        m_isList = true;
        m_usual = topic == Topic::Groups    ? KindPhrase{std::string(membership), true, true}
                  : topic == Topic::Members ? KindPhrase{std::string(membership), true, false}
                                            : phraseOfKey(key);
        if (topic == Topic::Ties) {
            const bool isOfFamily = std::ranges::count(wordsOfKey(key), "family") > 0 && wordsOfKey(key).size() < 3
                                    && key.find_first_of("&/") == std::string::npos;
            m_usual = isOfFamily ? KindPhrase{"family", true} : KindPhrase{.isSecret = m_usual.isSecret};
        }
    }

    /// Under a heading that names somebody, a line may say what they are. Their own ties are not the note's.
    std::vector<ToldTie> readUnder(const std::string& subject)
    {
        if (Links::areIn(m_text) || !(m_remark.key.empty() || isKeyOf("key kind", m_remark.key)))
            return {};
        m_needsWords = true;
        m_text.insert(0, ": ");
        add(Links::areIn(subject) ? m_links.piecesOf(subject).front().link : Link{subject, subject, false, true},
            Tail(m_text, true));
        return std::move(m_ties);
    }

    void readKey()
    {
        const std::string& key = m_remark.key;
        const Topic topic = Links::areIn(key) ? Topic::None : topicOf(key);
        const bool isUnderTies = isOfTies(m_remark.topic);
        if (isOfTies(topic))
            return beginList(topic, key);
        if (const KindPhrase phrase = phraseOfKey(key); phrase.isKnown && personRoleOf(key) == ColumnRole::Trait)
            return beginList(Topic::Kind, key);
        const bool isNew =
            isUnderTies && !m_notebook.knows(m_text) && !Links::areIn(m_text) && personRoleOf(key) == ColumnRole::Trait
            && (m_remark.isDoubtful
                    ? phrasesOfDescription(m_text).front().isKnown
                    : readsLikeName(key) && phraseOfKey(m_text.substr(0, m_text.find_first_of(",;."))).isKnown);
        if (isUnderTies && (Links::areIn(key) || m_notebook.knows(key) || isNew)) {
            m_text = (Links::areIn(key) ? key : markFor(key)) + ": " + m_text;
            return beginList(m_remark.topic, m_remark.heading);
        }
        const bool isOwnKind =
            personRoleOf(key) == ColumnRole::Trait && !isKeyOf("no tie", key) && !isKeyOf("housekeeping", key);
        const bool namesSomebody = m_text.starts_with(Links::opening) || isUnderTies || saysWhichWay(lowercase(key));
        if (isOwnKind && namesSomebody && (isUnderTies || m_remark.form == Remark::Form::Field))
            beginList(Topic::Kind, key);
    }

    std::string markFor(std::string_view name)
    {
        return m_links.markFor({std::string(name), std::string(name), false, true});
    }

    /// Where the name stands in "Bram", "Bram (husband)" or "wife of Bram". Empty if nowhere.
    [[nodiscard]] std::string_view nameIn(std::string_view item) const
    {
        std::size_t end = std::min(item.find_first_of("(:"), item.size());
        for (const std::string_view dash : {" - ", "–", "—"})
            end = std::min(end, item.find(dash));
        const std::string_view head = m_notebook.knows(item) ? item : trimmed(item.substr(0, end));
        if (m_isList && m_notebook.knows(head))
            return head;
        for (std::size_t space = head.find(' '); space < 40; space = head.find(' ', space + 1)) {
            const std::string_view name = head.substr(space + 1);
            if (const KindPhrase lead = phraseOfLead(head.substr(0, space));
                lead.isKnown && lead.isFromSelf && (m_notebook.knows(name) || (m_isList && readsLikeName(name))))
                return name;
        }
        const bool isId = m_notebook.isData && head.find(' ') == std::string_view::npos && !saysNothing(head)
                          && !yesOrNo(head) && !isListed("nobody", lowercase(head));
        const bool isGroup = !head.empty() && std::isdigit(static_cast<unsigned char>(head[0])) == 0
                             && m_usual.kind == membership && m_usual.isFromSelf
                             && (m_remark.form == Remark::Form::Field || !m_remark.key.empty())
                             && std::ranges::count(head, ' ') < 5 && !saysNothing(head);
        return m_isList && (readsLikeName(head) || isId || isGroup) ? head : "";
    }

    void linkNames()
    {
        constexpr std::size_t longestItem = 200;
        const std::string_view text =
            m_text.ends_with('.') ? std::string_view(m_text).substr(0, m_text.size() - 1) : m_text;
        if (Links::areIn(text) && !m_isList)
            return;
        std::string linked;
        const char* done = m_text.data();
        const auto link = [&](std::string_view item) {
            const std::string_view name = Links::areIn(item) || item.size() > longestItem ? "" : nameIn(item);
            if (!name.empty())
                linked.append(std::exchange(done, name.data() + name.size()), name.data()).append(markFor(name));
            return !name.empty();
        };
        for (const std::string_view item :
             m_notebook.knows(text) ? std::vector{text} : itemsOf(unbracketed(text), ",;|\n")) {
            const std::size_t both = std::min(item.find(" and "), item.find(" & "));
            if (both != std::string_view::npos && m_isList && !m_notebook.knows(item) && m_usual.kind != membership
                && item.find_first_of("(:-") > both) {
                if (link(item.substr(0, both)))
                    link(item.substr(item.find(' ', both + 1) + 1));
            } else {
                link(item);
            }
        }
        m_text = linked.append(done);
    }

    /// False if the words before the first link make it prose.
    bool readLead(std::string_view lead)
    {
        if (lead.ends_with(tieArrow)) {
            m_usual = {lowercase(trimmed(lead.substr(0, lead.size() - tieArrow.size()))), true, true};
            return m_isList = m_isExact = !m_usual.kind.empty();
        }
        const KindPhrase phrase = phraseOfLead(lead);
        const bool isOwnKind = m_isList && m_usual.kind.empty() && phrase.isFromSelf
                               && std::ranges::count(phrase.kind, ' ') < 4 && !mentionsKin(phrase.kind);
        if (lead.ends_with(',') && !m_isList) // "Her husband, [[Bo]], was away"
            return false;
        if (lead.empty() && !m_isList)
            return m_needsWords = m_remark.form == Remark::Form::Bullet && m_remark.key.empty();
        if (const KindPhrase last = m_isList ? phraseOfApposition(lead) : KindPhrase();
            last.isKnown && !phrase.isKnown) {
            m_usual = last;
            return m_mayRunOn = true;
        }
        if ((phrase.isKnown || isOwnKind) && !(m_isList && isTitle(lead))) {
            const bool isSentence = isListed("subject", lowercase(lead.substr(0, lead.find(' '))));
            const bool isOfFamily = !isSentence && namesOneRelative(phrase);
            m_mayRunOn = phrase.isFromSelf && (m_isList || m_remark.form != Remark::Form::Line || isOfFamily);
            m_usual = phrase;
            return m_mayRunOn || m_isList || !isSentence;
        }
        m_usual.isDead = m_usual.isDead || lowercase(lead).ends_with("late");
        m_mayRunOn = !m_usual.kind.empty() && (!m_remark.key.empty() || m_remark.form == Remark::Form::Field);
        return m_isList && (phrase.kind.empty() || isTitle(lead) || m_usual.isDead);
    }

    void readLinks()
    {
        const std::string lead = m_links.plain(Links::before(m_text));
        if (!readLead(withoutSeparators(lead == "[" ? "" : lead)))
            return readPossession(lead);
        const std::vector<Links::Piece> pieces = m_links.piecesOf(m_text);
        for (const Links::Piece& piece : pieces) {
            const bool isLast = &piece == &pieces.back();
            const Tail tail(piece.after, isLast);
            if (piece.after.starts_with('\'') || piece.after.starts_with("’"))
                return readPossession(lead);
            const KindPhrase next = isLast ? KindPhrase() : phraseOfLead(tail.rest);
            const bool runsOn = !next.isKnown && !tail.rest.empty();
            if (runsOn && !m_mayRunOn)
                return m_isList ? readDeed(piece.link, tail.rest) : m_ties.clear();
            add(piece.link, tail);
            const std::string_view end = trimmed(piece.after);
            if (runsOn
                || (!tail.description.empty() && !end.ends_with(';')
                    && !(end.ends_with(',') && std::ranges::count(tail.description, ' ') < 2)))
                return;
            m_usual = next.isKnown ? next : m_usual;
        }
    }

    /// "[[Ann]]'s maid".
    void readPossession(std::string_view lead)
    {
        const Links::Piece first = m_links.piecesOf(m_text).front();
        std::string_view rest = first.after;
        if (!m_ties.empty() || !phraseOfLead(lead).kind.empty() || !m_remark.key.empty()
            || !skipAny(rest, {"'s ", "’s ", "' ", "’ "}))
            return;
        KindPhrase phrase = phraseOfLead(rest.substr(0, rest.find_first_of(",;.")));
        if (phrase.isKnown && !std::exchange(phrase.isFromSelf, true))
            push(first.link, phrase, {});
    }

    /// "[[Ann]] owes him money".
    void readDeed(const Link& link, std::string_view rest)
    {
        KindPhrase phrase = phrasesOfDescription(rest).front();
        if (m_ties.empty() && phrase.isKnown && std::exchange(phrase.isFromSelf, false)
            && phrase.kind.size() < rest.size())
            push(link, phrase, {});
    }

    void add(const Link& link, const Tail& tail)
    {
        const std::string words = tail.aside.empty() ? std::string(tail.description)
                                                     : std::string(tail.aside) + ", " + std::string(tail.description);
        const std::vector<KindPhrase> described = phrasesOfDescription(words);
        if (m_needsWords && !described.front().isKnown)
            return;
        KindPhrase usual = m_usual;
        usual.isSecret = usual.isSecret || described.front().isSecret;
        usual.isDead = usual.isDead || described.front().isDead;
        if (usual.kind == membership && isListed("former", lowercase(tail.aside.substr(0, tail.aside.find(' ')))))
            return;
        const bool isVague = usual.kind.empty() || (usual.kind == "family" && described.front().isKnown);
        bool isReplaced = isVague;
        for (const KindPhrase& phrase : described) {
            const bool isEx = phrase.is() == "ex" && std::ranges::count(romanticWords, usual.is()) > 0;
            const bool saysMore = phrase.isKnown && phrase.is() != usual.is() && !(isKin(phrase) && isKin(usual));
            if (!m_isExact && (isVague ? !phrase.kind.empty() : saysMore))
                push(link, phrase, tail.aside);
            isReplaced = isReplaced || isEx;
        }
        if (usual.kind.empty() && described.front().kind.empty()) {
            const bool isPlainlyListed = m_remark.form == Remark::Form::Field && tail.description.empty();
            usual.kind = !isPlainlyListed ? vagueTie : m_remark.strength.value_or(0) < 0 ? "rival" : "friend";
            usual.isFromSelf = true;
            isReplaced = false;
        }
        if (!isReplaced || m_isExact)
            push(link, usual, tail.aside);
    }

    void push(const Link& link, KindPhrase phrase, std::string_view aside)
    {
        static const QRegularExpression strengths(R"(\bstrength (-?\d{1,3}(?:\.\d+)?)(?:/(-?\d{1,3}(?:\.\d+)?))?)");
        if (link.isEmbedded || link.target.empty())
            return;
        phrase.isSecret = phrase.isSecret || m_remark.isSecret;
        ToldTie& tie = m_ties.emplace_back(ToldTie{link, std::move(phrase)});
        const QRegularExpressionMatch found =
            aside.empty() ? QRegularExpressionMatch() : strengths.match(QString::fromUtf8(aside));
        for (int side = 1; side <= found.lastCapturedIndex(); ++side)
            (side == 1 ? tie.strength : tie.strengthBack) = std::clamp(found.captured(side).toFloat(), -100.0F, 100.0F);
    }

    const Remark& m_remark;
    Links& m_links;
    const Notebook& m_notebook;
    std::string m_text;
    KindPhrase m_usual;        ///< Of a link with no words of its own.
    bool m_isList = false;     ///< Its key or its heading says that it names people.
    bool m_mayRunOn = false;   ///< Other words may follow the link, as in "Owes [[Una]] ten crowns".
    bool m_needsWords = false; ///< Only everyday words after a link make it a tie.
    bool m_isExact = false;
    std::vector<ToldTie> m_ties;
};

} // namespace

bool isTerseParagraph(const Remark& remark)
{
    constexpr std::size_t longest = 400;
    return remark.form == Remark::Form::Line && remark.key.empty() && remark.subject.empty() && !isOfTies(remark.topic)
           && remark.value.size() <= longest && Links::areIn(remark.value) && sentencesOf(remark.value).size() > 1;
}

std::vector<ToldTie> tiesIn(const Remark& remark, Links& links, const Notebook& notebook)
{
    if (remark.form == Remark::Form::Prose || remark.value.empty())
        return {};
    if (!isTerseParagraph(remark))
        return TieReader(remark, links, notebook).read();
    std::vector<ToldTie> ties;
    for (const std::string_view sentence : sentencesOf(remark.value)) {
        const Remark alone{.form = remark.form, .value = std::string(sentence), .isSecret = remark.isSecret};
        std::ranges::move(TieReader(alone, links, notebook).read(), std::back_inserter(ties));
    }
    return ties;
}

} // namespace hearsay::notes
