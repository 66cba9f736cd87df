#include "numbering/StateHash.h"

#include "numbering/Numbers.h"

namespace hearsay {
namespace {

using Hash = std::uint64_t;

/// A class gives its `state()`, and a plain struct all of its fields: by their numbers, or else in order.
class StateHasher {
public:
    explicit StateHasher(const Society& society) : m_society(society) {}

    template <typename T>
    [[nodiscard]] Hash of(const T& value) const
    {
        if constexpr (std::is_floating_point_v<T>)
            return std::bit_cast<Hash>(static_cast<double>(value));
        else if constexpr (std::is_arithmetic_v<T>)
            return static_cast<Hash>(value);
        else if constexpr (std::is_enum_v<T>)
            return numberOf(value);
        else if constexpr (requires { value.state(); })
            return of(value.state());
        else if constexpr (requires { typename T::hasher; })
            return inAnyOrder(value);
        else if constexpr (std::ranges::range<T>)
            return inOrder(value);
        else if constexpr (requires { std::tuple_size<T>::value; })
            return std::apply([this](const auto&... fields) { return ofFields({this->of(fields)...}); }, value);
        else if constexpr (requires { *value; })
            return value ? Random(of(*value)).bits() : 0;
        else if constexpr (Numbered<T>)
            return of(Numbering<T>::fieldsOf(value));
        else
            return of(boost::pfr::structure_tie(value));
    }

    template <typename Tag>
    [[nodiscard]] Hash of(const Id<Tag>& id) const
    {
        return id ? id.index() + 1 : 0;
    }

    template <typename T>
    [[nodiscard]] Hash of(const SharedLog<T>& log) const
    {
        return inOrder(log.entries());
    }

    template <typename T>
    [[nodiscard]] Hash of(const Retired<T>&) const
    {
        return 0;
    }

    [[nodiscard]] Hash of(const Word& word) const { return word ? of(m_society.lexicon().text(word)) : 0; }
    [[nodiscard]] static Hash of(const std::string& text) { return text.empty() ? 0 : Random().with(text).bits(); }
    [[nodiscard]] static Hash of(const Random& luck) { return std::bit_cast<Hash>(luck); }

    /// A run changes only which kinds are relationships. Its ties show that.
    [[nodiscard]] static Hash of(const Lexicon&) { return 0; }

    [[nodiscard]] Hash of(const Deeds& deeds) const { return of(deeds.listing()); }

    [[nodiscard]] Hash of(const Relationships& relationships) const
    {
        Random hash;
        for (std::size_t person = 0; person < m_society.cast().size(); ++person)
            hash = hash.with(of(relationships.bondsOf(PersonId(person))));
        return hash.bits();
    }

private:
    [[nodiscard]] static Hash ofFields(std::initializer_list<Hash> fields)
    {
        Hash sum = 0;
        for (std::size_t place = 0; const Hash field : fields) {
            sum += field != 0 ? Random(place).with(field).bits() : 0;
            ++place;
        }
        return sum;
    }

    [[nodiscard]] Hash inOrder(const auto& items) const
    {
        Hash hash = 0;
        for (const std::ranges::range_value_t<decltype(items)>& item : items)
            hash = Random(hash).with(of(item)).bits();
        return hash;
    }

    [[nodiscard]] Hash inAnyOrder(const auto& items) const
    {
        Hash sum = 0;
        for (const auto& item : items)
            sum += Random(of(item)).bits();
        return sum;
    }

    const Society& m_society;
};

} // namespace

std::uint64_t stateHashOf(const Run& run)
{
    const StateHasher hasher(run.society());

#ifdef HEARSAY_CROWD
    if (const auto* withCrowd = dynamic_cast<const Simulation*>(&run))
        return hasher.of(std::pair(run.state(), withCrowd->crowdState()));
#endif
    return hasher.of(run.state());
}

} // namespace hearsay
