#include "crowd/Solving.h"

namespace hearsay {

template void solveBy<VectorWidth::Narrow>(const Feeling&, Worksheet<Feeling>&);
template void solveBy<VectorWidth::Narrow>(const Leading&, Worksheet<Leading>&);
template void solveBy<VectorWidth::Narrow>(const Stepping&, Worksheet<Stepping>&);
template void solveBy<VectorWidth::Narrow>(const Wishing&, Worksheet<Wishing>&);

} // namespace hearsay
