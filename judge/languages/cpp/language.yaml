id: cpp
name: C++
extensions: [.cpp, .cc, .cxx, .c++]
compile: [g++, -O2, -o, "{program}", -x, c++, "{files}", -x, none, -lpthread, -lm]
run: ["{program}"]
native: true
extra_memory_mb: 4
probe: |
  #include <cstdio>
  int main() { std::puts("ok"); }
starter: |
  #include <bits/stdc++.h>
  using namespace std;

  int main() {
      ios::sync_with_stdio(false);
      // Read from cin, and print the answer to cout.

      return 0;
  }
