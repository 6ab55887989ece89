static signed char memo[1 << 21];

bool wins(int most, int used, int left) {
    for (int n = 1; n <= most && !memo[used]; n++)
        if (!(used >> n & 1) && (n >= left || !wins(most, used | 1 << n, left - n))) memo[used] = 1;
    if (!memo[used]) memo[used] = -1;
    return memo[used] > 0;
}

bool canIWin(int most, int total) { return total > 0 && most * (most + 1) / 2 >= total && wins(most, 0, total); }
// problem: can-i-win
