#pragma once

#include "core/Limits.h"
#include "core/SharedList.h"
#include "formats/json/JsonField.h"

namespace hearsay {

/// Reads plain values, and lists of whatever `Reader` has a `read` for. A list goes on past an entry that is at fault.
template <typename Reader>
class FieldReader {
public:
    explicit FieldReader(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

protected:
    static void checkCount(JsonField& field, std::string_view key, std::size_t limit, const std::string& unit)
    {
        if (const auto list = field.find(key); list && list->listSize() > limit)
            list->fail(withThousands(list->listSize()) + " is " + overLimit(limit, unit));
    }

    /// Leaves the default in place if the key is absent.
    void get(JsonField& object, std::string_view key, auto& value, const auto&... limits)
    {
        if (auto field = object.find(key))
            self().read(*field, value, limits...);
    }

    template <typename T>
    void read(JsonField& field, std::optional<T>& value, const auto&... limits)
    {
        self().read(field, value.emplace(), limits...);
    }

    template <typename T>
    void read(JsonField& field, std::vector<T>& list)
    {
        readList(field, list);
    }

    template <typename T>
    void read(JsonField& field, SharedList<T>& list)
    {
        readList(field, list);
    }

    void readList(JsonField& field, auto& list)
    {
        list.resize(field.listSize());
        for (std::size_t i = 0; i < list.size() && m_diagnostics.errors().size() <= Diagnostics::mostListed; ++i) {
            try {
                JsonField entry = field[i];
                if constexpr (requires { list.edit(i); })
                    self().read(entry, list.edit(i));
                else
                    self().read(entry, list[i]);
            } catch (const InputError& error) {
                m_diagnostics.add(error);
            }
        }
    }

    static void read(JsonField& field, std::string& text) { text = field.id(); }
    static void read(JsonField& field, bool& flag) { flag = field.flag(); }
    static void read(JsonField& field, std::size_t& times) { times = static_cast<std::size_t>(field.number(1, 1e7F)); }
    static void read(JsonField& field, Vec2& point) { point = field.point(); }
    static void read(JsonField& field, float& number, float lowest, float highest)
    {
        number = field.number(lowest, highest);
    }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    static void read(JsonField& field, Enum& value, std::span<const std::string_view> names)
    {
        value = field.choice<Enum>(names);
    }

    void warnIfUndrawn(JsonField& field, std::string_view key, std::string& look,
                       std::span<const std::string_view> names)
    {
        if (std::ranges::count(names, lowercase(look)) > 0)
            look = lowercase(look);
        else if (!look.empty())
            m_diagnostics.warn(field.required(key).location(),
                               inQuotes(look) + " is drawn as " + inQuotes(names.front()) + ". There are "
                                   + listed(std::vector<std::string>(names.begin(), names.end())));
    }

    Diagnostics& m_diagnostics;

private:
    Reader& self() { return static_cast<Reader&>(*this); }
};

} // namespace hearsay
