#include <stdbool.h>

bool canWinNim(int n) { return n % ; }
