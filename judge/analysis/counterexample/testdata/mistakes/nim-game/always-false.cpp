class Solution {
public:
    bool canWinNim(int n) {
        return false;
    }
};
