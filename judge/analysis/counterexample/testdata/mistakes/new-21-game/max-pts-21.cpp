class Solution {
public:
    double new21Game(int n, int k, int maxPts) {
        if (k == 0 || n >= k + 20) return 1;
        vector<double> reach(n + 1);
        double window = reach[0] = 1, chance = 0;
        for (int score = 1; score <= n; score++) {
            reach[score] = window / 21;
            if (score < k) window += reach[score];
            else chance += reach[score];
            if (score >= 21) window -= reach[score - 21];
        }
        return chance;
    }
};
