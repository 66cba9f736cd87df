#include <jemalloc/jemalloc.h>

// A large town or import reads all over its memory, and huge pages make each such read cheaper.
const char* malloc_conf = "thp:always";
