// Stands in for the standard library's header, so that GCC looks beside this file for a precompiled one.
#ifndef GAVEL_STANDARD_H
#define GAVEL_STANDARD_H
#include_next <bits/stdc++.h>
#include <cassert> // newer versions of that header leave it out
#endif
