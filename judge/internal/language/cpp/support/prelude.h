// What every C++ solution gets without asking. It is precompiled.
#include <bits/stdc++.h>

#include "values.h"

using namespace std;
