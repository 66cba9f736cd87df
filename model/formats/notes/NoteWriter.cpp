#include "formats/notes/NoteWriter.h"

#include "core/Text.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Names.h"
#include "formats/json/JsonText.h"
#include "formats/notes/CanvasWriter.h"
#include "formats/notes/ToldTies.h"
#include "formats/syntax/MarkdownText.h"

#include <QRegularExpression>

namespace hearsay {
namespace notes {
namespace {

/// Each is safe as a file's name on any system, and within a link, and no two differ only by their letter case.
class Stems {
public:
    explicit Stems(const Scenario& scenario)
    {
        for (const Person& person : scenario.people)
            people.emplace(person.id, take(person.fullName()));
        for (const Group& group : scenario.groups)
            groups.emplace(group.id, take(group.shownName()));
    }

    std::string take(std::string_view name)
    {
        constexpr std::size_t longest = 50;
        static const QRegularExpression unsafe(R"([\\/:*?"<>|#^\[\]%`$~\p{C}])");
        static const QRegularExpression ends(R"(^[. ]+|[. ]+$|\.(md|markdown|excalidraw)$)",
                                             QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression device(R"(^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$)))",
                                               QRegularExpression::CaseInsensitiveOption);
        QString safe = QString::fromUtf8(firstLetters(composed(name), longest))
                           .replace(unsafe, " ")
                           .replace("{{", "{")
                           .simplified();
        while (safe.contains(ends))
            safe.remove(ends);
        const std::string wanted = safe.isEmpty() ? "Unnamed" : safe.replace(device, "\\1_").toStdString();
        std::string stem = wanted;
        for (int& repeats = m_repeats[folded(wanted)]; !m_taken.insert(folded(stem)).second;)
            stem = wanted + ' ' + std::to_string(++repeats + 1);
        return stem;
    }

    std::map<std::string, std::string> people, groups; ///< By id.

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_repeats;
};

std::string linkTo(const std::string& stem)
{
    return "[[" + stem + "]]";
}

/// To Obsidian, "%%" opens a comment.
std::string asNoteText(std::string_view text)
{
    return QByteArray::fromStdString(markdownParagraph(text)).replace("%%", "%\\%").toStdString();
}

/// A note's front matter. Whatever is JSON is YAML too.
class Matter {
public:
    Matter(std::string_view id, std::string_view type)
    {
        add(ownIdKey, id).add("type", JsonText::verbatim(std::string(type)));
    }

    Matter& add(std::string_view key, const JsonText& value)
    {
        const bool isPlain = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz- ") == std::string_view::npos;
        m_text.append(isPlain ? std::string(key) : JsonText(key).text()).append(": ").append(value.text()) += '\n';
        return *this;
    }

    Matter& addIfAny(std::string_view key, const std::string& text) { return text.empty() ? *this : add(key, text); }
    Matter& addIfAny(std::string_view key, const std::vector<std::string>& texts)
    {
        return texts.empty() ? *this : add(key, JsonText::list(texts));
    }
    [[nodiscard]] std::string text() const { return "---\n" + m_text + "---\n"; }

private:
    std::string m_text;
};

std::string section(std::string_view heading, const std::string& text)
{
    return text.empty() ? "" : "\n## " + std::string(heading) + "\n\n" + text;
}

std::string told(const std::string& markdown)
{
    return markdown.empty()
               ? ""
               : '\n' + std::string(toldOpening) + '\n' + markdown + "\n\n" + std::string(toldClosing) + '\n';
}

class NoteWriter {
public:
    NoteWriter(const Scenario& scenario, const NoteExtras& extras)
        : m_scenario(scenario), m_extras(extras), m_stems(scenario)
    {
    }

    std::map<std::string, std::string> write()
    {
        for (const Relationship& tie : m_scenario.relationships)
            gather(tie);
        for (const Secret& secret : m_scenario.secrets)
            write(secret);
        std::map<std::string, std::string> paths;
        for (const Person& person : m_scenario.people)
            m_files[paths[person.id] = "People/" + m_stems.people.at(person.id) + ".md"] = noteOf(person);
        for (const Group& group : m_scenario.groups)
            write(group);
        for (const auto& [title, markdown] : m_extras.pages) {
            const std::string stem = m_stems.take(title);
            m_files["Stories/" + stem + ".md"] = Matter(stem, "story").text() + told(markdown);
        }
        m_files["Cast.canvas"] = canvasOf(m_scenario, paths);
        return std::move(m_files);
    }

private:
    /// Of people or groups.
    [[nodiscard]] std::vector<std::string> linksTo(const std::vector<std::string>& ids, bool areGroups = false) const
    {
        std::vector<std::string> links;
        for (const std::string& id : ids)
            links.push_back(
                linkTo((areGroups || !m_stems.people.contains(id) ? m_stems.groups : m_stems.people).at(id)));
        return links;
    }

    [[nodiscard]] std::string linkToPerson(const std::string& id) const { return linkTo(m_stems.people.at(id)); }

    void gather(const Relationship& tie)
    {
        std::vector<std::string> asides;
        if (tie.secret)
            asides.emplace_back("secret");
        if (tie.strength)
            asides.push_back("strength " + numberText(*tie.strength)
                             + (tie.strengthBack ? '/' + numberText(*tie.strengthBack) : ""));
        const std::string aside = asides.empty() ? "" : " (" + joined(asides, ", ") + ')';
        const std::string kind = asNoteText(tie.kind) + ' ' + std::string(tieArrow) + ' ';
        m_ties[tie.from] += "- " + kind + linkToPerson(tie.to) + aside + '\n'
                            + (tie.notes.empty() ? "" : "    - " + asNoteText(tie.notes) + '\n');
        m_elsewhere[tie.to] += "- " + linkToPerson(tie.from) + ": " + kind + linkToPerson(tie.to) + aside + '\n';
    }

    void write(const Secret& secret)
    {
        const std::string stem = m_stems.take(secret.id);
        Matter matter(secret.id, "secret");
        matter.add("text", secret.text).addIfAny("about", linksTo(secret.about));
        matter.addIfAny("known to", linksTo(secret.knownTo)).addIfAny("wrongs", linksTo(secret.wrongs));
        if (secret.isFalse)
            matter.add("false", true);
        QByteArray sentence = QByteArray::fromStdString(asNoteText(secret.text));
        for (char letter = 'A'; const std::string& id : secret.about) {
            sentence.replace(markdownText(std::string{'{', letter++, '}'}), linkToPerson(id));
            m_elsewhere[id] += (secret.isFalse ? "- Rumour: " : "- Secret: ") + linkTo(stem) + '\n';
        }
        m_files["Secrets/" + stem + ".md"] = matter.text() + told('\n' + sentence.toStdString());
    }

    void write(const Group& group)
    {
        Matter matter(group.id, "group");
        matter.add("name", group.shownName())
            .addIfAny("leader", group.leader.empty() ? "" : linkToPerson(group.leader));
        matter.addIfAny("rivals", linksTo(group.rivals, true)).addIfAny("allies", linksTo(group.allies, true));
        m_files["Groups/" + m_stems.groups.at(group.id) + ".md"] =
            matter.text() + told(section("Members", m_members[group.id]));
    }

    void addPortrait(const Person& person, Matter& matter)
    {
        const std::string_view type = person.portrait.uri().substr(0, person.portrait.uri().find(';'));
        const std::string path =
            "Portraits/" + m_stems.people.at(person.id) + '.' + std::string(type.substr(type.find('/') + 1));
        m_files[path] = QByteArray::fromBase64(QByteArrayView(person.portrait.base64()).toByteArray()).toStdString();
        matter.add("portrait", linkTo(path));
    }

    Matter matterOf(const Person& person)
    {
        Matter matter(person.id, "character");
        matter.add("name", person.fullName()).add("pronouns", nameOf(person.pronouns, pronounNames));
        if (person.age || person.isAgeUnknown)
            matter.add("age", person.age ? JsonText(*person.age) : JsonText(unknownAge));
        else
            matter.add("unstated age", "adult");
        matter.addIfAny("role", person.role)
            .addIfAny("status", statusOf(person))
            .addIfAny("groups", linksTo(person.groups, true));
        if (const std::optional<WrittenWant>& want = person.want) {
            const std::string whom = m_stems.people.contains(want->of) ? linkToPerson(want->of) : want->of;
            matter.add("want", want->kind + (whom.empty() ? "" : (want->kind == "revenge" ? " on " : " of ") + whom));
        }
        if (person.stress)
            matter.add("stress", *person.stress);
        for (const auto& [name, value] : person.traits)
            matter.add(std::ranges::count(builtInTraits, name) > 0 ? name : "trait-" + name, value);
        if (person.portrait)
            addPortrait(person, matter);
        return matter;
    }

    std::string noteOf(const Person& person)
    {
        for (const std::string& group : person.groups)
            m_members[group] += "- " + linkToPerson(person.id) + '\n';
        std::vector<std::string> paragraphs;
        for (const std::string_view line : linesOf(person.notes)) {
            if (!trimmed(line).empty())
                paragraphs.push_back(asNoteText(line) + '\n');
        }
        const auto extra = m_extras.ofPeople.find(person.id);
        return matterOf(person).text() + section("Relationships", m_ties[person.id])
               + section("Author's notes", joined(paragraphs, "\n"))
               + told(section("In other notes", m_elsewhere[person.id])
                      + (extra == m_extras.ofPeople.end() ? "" : '\n' + extra->second));
    }

    const Scenario& m_scenario;
    const NoteExtras& m_extras;
    Stems m_stems;
    std::map<std::string, std::string> m_ties, m_elsewhere, m_members; ///< Bullets, by id.
    std::map<std::string, std::string> m_files;
};

} // namespace
} // namespace notes

std::map<std::string, std::string> noteLinksOf(const Scenario& scenario)
{
    std::map<std::string, std::string> links = notes::Stems(scenario).people;
    for (std::string& stem : std::views::values(links))
        stem = notes::linkTo(stem);
    return links;
}

std::map<std::string, std::string> noteFilesOf(const Scenario& scenario, const NoteExtras& extras)
{
    return notes::NoteWriter(scenario, extras).write();
}

} // namespace hearsay
