#ifdef HEARSAY_WIDE_VECTORS

#include "crowd/Solving.h"

namespace hearsay {

template void solveBy<VectorWidth::Widest>(const Feeling&, Worksheet<Feeling>&);
template void solveBy<VectorWidth::Widest>(const Leading&, Worksheet<Leading>&);
template void solveBy<VectorWidth::Widest>(const Stepping&, Worksheet<Stepping>&);
template void solveBy<VectorWidth::Widest>(const Wishing&, Worksheet<Wishing>&);

} // namespace hearsay

#endif
