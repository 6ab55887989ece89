double half(int n) { return größe / 2.0; }
// problem: half
// verdict: compile_error
// shows: ‘größe’ undeclared
