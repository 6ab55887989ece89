// What a source gets from the cache when it includes the standard library.
#include <bits/stdc++.h>

#include "values.h"
