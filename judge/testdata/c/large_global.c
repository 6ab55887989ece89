char table[600000000];

double half(int n) {
    memset(table, n, sizeof table);
    return table[rand() % 1000] / 2.0;
}
// problem: half
// verdict: memory_limit_exceeded
