#include <bits/stdc++.h>

#include "depth.h"

// Neither the library's names nor the function driver's are taken.
int count, vector, ListNode;
char *volatile block;

int main(int, char **argv) {
    std::string mode = argv[1];
    std::ifstream("/dev/stdin") >> count;
    if (mode == "depth") std::cout << depth(count) << "\n";
    if (mode == "crash") throw std::runtime_error("no");
    if (mode == "fill") std::memset(block = new char[size_t(count) << 20], 1, size_t(count) << 20);
    return mode == "exit" ? count : 0;
}
