class Solution {
public:
    double new21Game(int n, int k, int maxPts) {
        if (k == 0 || n >= k + maxPts - 1) return 1;
        vector<double> reach(n + 1);
        double window = reach[0] = 1, chance = 0;
        for (int score = 1; score <= n; score++) {
            reach[score] = window / maxPts;
            if (score < k) window += reach[score];
            else chance += reach[score];
            if (score > maxPts) window -= reach[score - maxPts - 1];
        }
        return chance;
    }
};
