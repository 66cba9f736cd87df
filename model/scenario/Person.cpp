#include "scenario/Person.h"

namespace hearsay {
namespace {

constexpr std::string_view extraPrefix = "extra-";

} // namespace

std::string Person::shortName() const
{
    if (forename && forename->empty())
        return surname.empty() ? id : surname;
    return forename.value_or(id);
}

std::string Person::fullName() const
{
    return surname.empty() || forename == "" ? shortName() : shortName() + ' ' + surname;
}

std::string extraId(std::size_t index)
{
    return std::string(extraPrefix) + std::to_string(index + 1);
}

bool isExtraId(std::string_view id)
{
    return id.starts_with(extraPrefix) && id.size() > extraPrefix.size()
           && id.find_first_not_of("0123456789", extraPrefix.size()) == std::string_view::npos;
}

} // namespace hearsay
