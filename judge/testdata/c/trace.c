int* volatile nothing;

double half(int n) { return *nothing; }
// problem: half
// verdict: runtime_error
// shows: null pointer
// shows: at solution.c:3 in half
// hides: driver
