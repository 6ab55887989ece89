#include <bits/stdc++.h>
using namespace std;
#define int long long

class Solution {
public:
    bool canWinNim(int n) { return n % 4; }
};

signed main() { cout << Solution().canWinNim(4); }
// problem: nim-game
