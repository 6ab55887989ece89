function half(n) {
    n / 2;
}
// problem: half
// verdict: wrong_answer
// shows: undefined
