class Solution {
public:
    double new21Game(int n, int k, int maxPts) {
        if (k == 0) return 1;
        vector<double> chance(n + 1);
        double window = chance[0] = 1, total = 0;
        for (int score = 1; score <= n; score++) {
            chance[score] = window / maxPts;
            if (score < k) window += chance[score];
            else total += chance[score];
            if (score >= maxPts && score - maxPts < k) window -= chance[score - maxPts];
        }
        return total;
    }
};
// problem: new-21-game
