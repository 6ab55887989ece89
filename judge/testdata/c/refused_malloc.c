char* table;

double half(int n) {
    table = malloc(1ULL << 60);
    return (table[0] = n) / 2.0;
}
// problem: half
// verdict: memory_limit_exceeded
