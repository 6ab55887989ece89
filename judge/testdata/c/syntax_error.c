bool canWinNim(int n) {
    n %= 4;
    return stones;
}
// problem: nim-game
// verdict: compile_error
// shows: solution.c:3:
// shows: ‘stones’ undeclared
// hides: driver
// hides: /box
