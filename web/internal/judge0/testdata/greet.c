// Needs the file name.h and the option -DMARK=...
#include <stdio.h>

#include "name.h"

int main(int count, char **arguments) {
    printf("%s %s %d\n", arguments[count - 1], NAME, MARK);
}
