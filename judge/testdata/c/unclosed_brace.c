double half(int n) {
    return n / 2.0;
// problem: half
// verdict: compile_error
// shows: solution.c:
// hides: driver
// hides: gavel
