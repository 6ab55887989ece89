// canWinNim
var canWin = (n) => n % 4 !== 0;
// problem: nim-game
// verdict: compile_error
// shows: canWinNim is missing
