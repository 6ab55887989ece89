function half(n) {
    const table = [];
    return table[n].half;
}
// problem: half
// verdict: runtime_error
// shows: TypeError
// shows: solution.js:3:
// hides: /box
