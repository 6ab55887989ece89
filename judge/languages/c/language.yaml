id: c
name: C
extensions: [.c]
compile: [gcc, -O2, -o, "{program}", -x, c, "{files}", -x, none, -lpthread, -lm]
run: ["{program}"]
native: true
extra_memory_mb: 4
probe: |
  #include <stdio.h>
  int main(void) { puts("ok"); }
starter: |
  #include <stdio.h>

  int main(void) {
      // Read with scanf, and print the answer with printf.

      return 0;
  }
