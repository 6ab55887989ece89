// Stands in for the standard library's header, so that GCC looks beside this file for a precompiled one.
#include_next <bits/stdc++.h>
