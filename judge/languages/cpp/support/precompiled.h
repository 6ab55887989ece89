// What a source gets from the cache when it includes the standard library.
#include "abridged.h"
#define GAVEL_STANDARD_H

#include "values.h"
