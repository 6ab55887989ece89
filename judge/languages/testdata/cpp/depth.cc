#include "depth.h"

int depth(int n) {
    if (n == 0) return 0;
    volatile int below = depth(n - 1);
    return below + 1;
}
