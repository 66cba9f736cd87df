#include "document/Frame.h"

#include <algorithm>

namespace hearsay {

PersonId Frame::personCalled(const std::string& id) const
{
    const auto found = std::ranges::find(cast->members, id, &CastView::Member::id);
    return found == cast->members.end() ? PersonId()
                                        : PersonId(static_cast<std::size_t>(found - cast->members.begin()));
}

} // namespace hearsay
