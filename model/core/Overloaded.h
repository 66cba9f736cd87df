#pragma once

namespace hearsay {

/// One visitor from a lambda for each alternative of a variant.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace hearsay
