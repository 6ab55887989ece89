double half(int n) {
    if (n > 1) return n / 2.0;
}
// problem: half
// verdict: compile_error
// shows: solution.c:3:
// shows: control reaches end
