#pragma once

#include "story/wording/Wording.h"

namespace hearsay {

/// Who says something, and to whom. Either may be nobody.
struct Address {
    PersonId me;
    PersonId you;
};

/// With a blank wherever the name stands by itself.
[[nodiscard]] Wording withBlankFor(const std::string& name, Slot slot, const Wording& wording);

/// A claim's wording with "I" and "you" in place of their blanks, and its verbs made to agree. `pronouns` are those of
/// its first subject, which a secret may have in plain words, as in "{A} hates her sister".
[[nodiscard]] Wording inPerson(Wording wording, const Binding& binding, Address address, Pronouns pronouns);

} // namespace hearsay
