class Solution {
    public double half(int n) {
        return n / (n - 1);
    }
}
// problem: half
// verdict: runtime_error
// shows: ArithmeticException
// shows: Solution.half(solution.java:3)
// hides: gavel
// hides: reflect
