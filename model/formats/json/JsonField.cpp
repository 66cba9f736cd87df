#include "formats/json/JsonField.h"

#include "core/Limits.h"

#include <ranges>

namespace hearsay {
namespace {

Location atOffset(std::string_view text, std::size_t offset, Location where)
{
    where.line = std::max<std::size_t>(where.line, 1)
                 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
    return where;
}

} // namespace

void checkJsonDepth(std::string_view text, const Location& where)
{
    std::ptrdiff_t depth = 0;
    bool isInText = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"')
            isInText = !isInText;
        else if (isInText)
            i += text[i] == '\\' ? 1 : 0;
        else if (text[i] == ']' || text[i] == '}')
            --depth;
        else if ((text[i] == '[' || text[i] == '{') && ++depth > std::ptrdiff_t{limits::nesting})
            throw InputError(atOffset(text, i, where), "this is " + overLimit(limits::nesting, "levels of nesting"));
    }
}

void failParsing(std::string_view text, const Location& where, std::size_t byte, std::string_view message)
{
    const std::size_t detail = message.find(" - ");
    throw InputError(atOffset(text, byte > 0 ? byte - 1 : 0, where),
                     "this is not valid JSON: "
                         + std::string(message.substr(detail == std::string_view::npos ? 0 : detail + 3, 160)));
}

nlohmann::json parseJson(std::string_view text, const Location& where)
{
    checkJsonDepth(text, where);
    try {
        return nlohmann::json::parse(text);
    } catch (const nlohmann::json::parse_error& error) {
        failParsing(text, where, error.byte, error.what());
    } catch (const nlohmann::json::out_of_range&) {
        throw InputError(where, "a number in it is too large to read");
    }
}

JsonField JsonField::child(const nlohmann::json& value, std::string_view key, std::size_t index) const
{
    JsonField field(value, *m_where);
    field.m_parent = this;
    field.m_key = key;
    field.m_index = index;
    return field;
}

std::optional<JsonField> JsonField::find(std::string_view key)
{
    expect(m_value->is_object(), "an object in { }");
    m_asked.reserve(16);
    const auto found = m_value->find(key);
    if (found != m_value->end())
        key = found.key(); // Which outlives the caller's.
    m_asked.push_back(key);
    return found == m_value->end() || found->is_null() ? std::nullopt : std::optional(child(*found, key, 0));
}

JsonField JsonField::required(std::string_view key)
{
    if (std::optional<JsonField> field = find(key))
        return *field;
    for (const auto& [other, value] : m_value->items()) {
        if (other != key && typosBetween(other, key) <= 1)
            fail(inQuotes(key) + " is missing. Is " + inQuotes(other) + " a slip for it?");
    }
    fail(inQuotes(key) + " is missing");
}

void JsonField::takeAsRead()
{
    for (auto member = m_value->begin(); member != m_value->end(); ++member)
        m_asked.emplace_back(member.key());
}

UnknownKeys JsonField::unknownKeys(Diagnostics& diagnostics) const
{
    UnknownKeys unknown;
    for (const auto& [key, value] : m_value->get_ref<const nlohmann::json::object_t&>()) {
        if (std::ranges::count(m_asked, key) > 0)
            continue;
        unknown.emplace(key, value.dump());
        const bool isSetAside =
            key.size() > 3 && key.compare(key.size() - 3, 2, "-v") == 0; // By a migration, which has said so.
        if (!isSetAside && diagnostics.warnings().size() <= Diagnostics::mostListed)
            diagnostics.warn(child(value, key, 0).location(),
                             inQuotes(key) + " is not a known key, and has no effect" + didYouMean(key, m_asked));
    }
    return unknown;
}

std::size_t JsonField::listSize() const
{
    expect(isList(), "a list in [ ]");
    return m_value->size();
}

JsonField JsonField::operator[](std::size_t index) const
{
    return child((*m_value)[index], {}, index);
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const
{
    expect(m_value->is_object(), "an object in { }");
    std::vector<std::pair<std::string, JsonField>> all;
    for (const auto& [key, value] : m_value->get_ref<const nlohmann::json::object_t&>())
        all.emplace_back(key, child(value, key, 0));
    return all;
}

std::string JsonField::text() const
{
    expect(m_value->is_string(), "a text in quotes");
    return m_value->get<std::string>();
}

std::string JsonField::spelling() const
{
    return m_value->is_string() ? text() : m_value->is_structured() ? "" : m_value->dump();
}

std::string JsonField::id() const
{
    return m_value->is_number() ? numberText(number(), 6) : text();
}

std::vector<std::string> JsonField::ids() const
{
    std::vector<std::string> all;
    for (std::size_t i = 0; i < listSize(); ++i)
        all.push_back((*this)[i].id());
    return all;
}

bool JsonField::flag() const
{
    expect(m_value->is_boolean(), "true or false");
    return m_value->get<bool>();
}

double JsonField::number() const
{
    expect(m_value->is_number(), "a number");
    return m_value->get<double>();
}

float JsonField::number(float lowest, float highest) const
{
    const double value = number();
    if (std::abs(value) > 1e30 || static_cast<float>(value) < lowest || static_cast<float>(value) > highest)
        fail(m_value->dump() + " is out of range: it runs from " + numberText(lowest) + " to " + numberText(highest));
    return static_cast<float>(value);
}

std::uint64_t JsonField::count() const
{
    expect(number() >= 0 && number() == std::floor(number()) && (m_value->is_number_unsigned() || number() < 1e19),
           "a whole number, 0 or more");
    return m_value->get<std::uint64_t>();
}

Vec2 JsonField::point() const
{
    constexpr float farthest = 1e6;
    expect(isList() && listSize() == 2, "a point such as [4, 2.5]");
    return {(*this)[0].number(-farthest, farthest), (*this)[1].number(-farthest, farthest)};
}

std::string JsonField::path() const
{
    if (m_parent == nullptr)
        return "";
    const std::string above = m_parent->path();
    if (m_parent->isList())
        return above + '[' + std::to_string(m_index) + ']';
    return above + (above.empty() ? "" : ".") + std::string(m_key);
}

Location JsonField::location() const
{
    return {.file = m_where->file, .line = m_where->line, .field = path()};
}

void JsonField::expect(bool holds, std::string_view what) const
{
    if (holds)
        return;
    const std::string found = m_value->is_string()   ? "the text " + inQuotes(m_value->get_ref<const std::string&>())
                              : isList()             ? "a list of " + std::to_string(m_value->size())
                              : m_value->is_object() ? "an object"
                                                     : m_value->dump();
    fail("expected " + std::string(what) + ", not " + found);
}

void JsonField::fail(const std::string& cause) const
{
    throw InputError(location(), cause);
}

void JsonField::failChoice(std::span<const std::string_view> names) const
{
    fail(inQuotes(text()) + " is not one of " + listed(std::vector<std::string>(names.begin(), names.end()), "or")
         + didYouMean(text(), names));
}

WrittenClaim readClaim(JsonField& field)
{
    WrittenClaim claim{field.required("kind").text(), field.required("about").ids()};
    if (claim.about.empty() || claim.about.size() > limits::subjects)
        field.required("about").fail("a claim is about one to four people, things or places");
    if (const auto negated = field.find("not"))
        claim.negated = negated->flag();
    return claim;
}

} // namespace hearsay
