#include <time.h>

int main(void) {
    while (clock() < 10 * CLOCKS_PER_SEC) {}
}
