#ifdef HEARSAY_WIDE_VECTORS

#include "crowd/Solving.h"

namespace hearsay {

template void solveBy<VectorWidth::Wide>(const Feeling&, Worksheet<Feeling>&);
template void solveBy<VectorWidth::Wide>(const Leading&, Worksheet<Leading>&);
template void solveBy<VectorWidth::Wide>(const Stepping&, Worksheet<Stepping>&);
template void solveBy<VectorWidth::Wide>(const Wishing&, Worksheet<Wishing>&);

} // namespace hearsay

#endif
