#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "depth.h"

char *volatile block;

int main(int argc, char **argv) {
    int n;
    fscanf(fopen("/dev/stdin", "r"), "%d", &n);
    if (!strcmp(argv[1], "depth")) printf("%d\n", depth(n));
    if (!strcmp(argv[1], "crash")) *block = 1;
    if (!strcmp(argv[1], "fill")) memset(block = malloc((size_t)n << 20), 1, (size_t)n << 20);
    if (!strcmp(argv[1], "exit")) return n;
}
