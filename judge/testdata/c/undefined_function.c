double half(int n) { return halve(n); }
// problem: half
// verdict: compile_error
// shows: halve
// hides: main.
