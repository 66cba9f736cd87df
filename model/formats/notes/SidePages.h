#pragma once

#include "formats/notes/Notebook.h"

namespace hearsay::notes {

/// Finds the pages that lie among people's notes, or have their tag, and are of nobody: an index, a folder's own note,
/// a page about two of them. Each gets its `doubt`. One that is only in doubt is left open, for its ties to settle.
/// Where each person has a folder with a page of the same name in it, that page takes the folder's name.
void leaveOutSidePages(Notebook& notebook);

} // namespace hearsay::notes
