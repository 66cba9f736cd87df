#pragma once

#include "formats/json/JsonText.h"
#include "life/Message.h"

// The inputs that have somebody do something. See `InputCodec.h` for all of them.

namespace hearsay {

class JsonField;
class Run;

[[nodiscard]] Message readMessage(const Act& act, JsonField& body);
[[nodiscard]] JsonText bodyOf(const Message& message);

/// Throws `InputError` at the field unless the run has each id, and it is of the sort that its place asks for.
void checkMessage(const Message& message, const JsonField& field, const Run& run);

} // namespace hearsay
