function canWinNim(n) {
    const rest = n % 4;
    return rest !=== 0;
}
// problem: nim-game
// verdict: compile_error
// shows: solution.js:3
// hides: /box
