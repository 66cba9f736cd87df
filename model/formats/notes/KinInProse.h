#pragma once

#include "formats/notes/Notebook.h"

namespace hearsay::notes {

/// The links that a remark speaks of as somebody's kin, as in "her brother [[Bo]]". Whose kin they are is not sure.
[[nodiscard]] std::vector<Link> kinNamedIn(const Remark& remark, const Links& links);

} // namespace hearsay::notes
