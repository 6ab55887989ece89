int table[400000000] = {1};

double half(int n) { return table[n]; }
// problem: half
// verdict: compile_error
// shows: limit of 64 MB
// hides: bug report
