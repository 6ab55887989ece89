var canWinNim = function (n) {
    return n % 4;
};
// problem: nim-game
