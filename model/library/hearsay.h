/* Plays a Hearsay scenario inside another program. docs/library.md has the shapes of the JSON texts.
 *
 * A call fails with NULL or a number other than 0, and leaves the run as it was. Returned memory is the run's, until
 * the next call on it. Runs share nothing, and each may have its own thread. */
#ifndef HEARSAY_H
#define HEARSAY_H

/* NOLINTBEGIN: this is C. */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hearsay_run hearsay_run;

/* The options may be NULL. */
hearsay_run* hearsay_open(const char* scenario, const char* options);
void hearsay_close(hearsay_run* run);
/* Why this thread's last call failed. Empty if it did not. */
const char* hearsay_error(void);

/* x and y for each person, in metres and in cast order. With NaN for both, Hearsay moves that person. */
int hearsay_place(hearsay_run* run, const float* xy, size_t people);
const float* hearsay_positions(hearsay_run* run, size_t* people);

int hearsay_input(hearsay_run* run, const char* message);
/* What is left over from whole ticks is kept for the next step. */
int hearsay_step(hearsay_run* run, double seconds);
/* The next output, or NULL if there is none. */
const char* hearsay_next(hearsay_run* run);
const char* hearsay_query(hearsay_run* run, const char* question);

const void* hearsay_save(hearsay_run* run, size_t* size);
/* With a patched scenario, or NULL for the one that was saved. */
hearsay_run* hearsay_restore(const void* save, size_t size, const char* scenario);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
