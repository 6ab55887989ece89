// Ends a program that has no runtime library as the processor would, where the compiler's checks find a fault.
#include <signal.h>
#include <stdlib.h>

__attribute__((weak)) void __ubsan_handle_divrem_overflow_abort(void) {
    raise(SIGFPE);
    abort();
}

__attribute__((weak)) void __ubsan_handle_missing_return(void) { __builtin_trap(); }
