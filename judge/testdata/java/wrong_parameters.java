class Solution {
    public double half(String n) { return 0.5; }
}
// problem: half
// verdict: compile_error
// shows: public double half(int n)
