class Solution {
public:
    double new21Game(int n, int k, int maxPts) {
        vector<double> chance(k + maxPts);
        for (int score = k; score <= n && score < k + maxPts; score++) chance[score] = 1;
        for (int score = k - 1; score >= 0; score--)
            for (int draw = 1; draw <= maxPts; draw++) chance[score] += chance[score + draw] / maxPts;
        return chance[0];
    }
};
