#include <bits/stdc++.h>

// What the precompiled header leaves out is there all the same.
class Solution {
public:
    double half(int n) {
        any boxed = valarray<int>{n, 0}.sum();
        atomic<int> divisor = stoi(to_wstring(2));
        return any_cast<int>(boxed) / double(divisor);
    }
};
// problem: half
