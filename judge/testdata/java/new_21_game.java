class Solution {
    public double new21Game(int n, int k, int maxPts) {
        if (k == 0) return 1;
        double[] chance = new double[n + 1];
        double window = chance[0] = 1;
        for (int score = 1; score <= n; score++) {
            chance[score] = window / maxPts;
            if (score < k) window += chance[score];
            if (score >= maxPts && score - maxPts < k) window -= chance[score - maxPts];
        }
        return IntStream.rangeClosed(k, n).mapToDouble(score -> chance[score]).sum();
    }
}
// problem: new-21-game
