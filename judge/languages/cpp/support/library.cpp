// The C++ part of the runtime library: compiled codecs, streams and exceptions.
#include <cxxabi.h>

#include <iostream>

#include "internal.h"
#include "values.h"

GAVEL_CODECS()

// After sync_with_stdio(false) the streams have buffers of their own.
void gavel_flush_streams() {
    std::cout.flush();
    std::clog.flush();
}

static const char *demangle(const char *name) {
    const char *readable = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
    return readable ? readable : name;
}

// Nothing catches around the call, so the thrower's frames are still there for the trace.
[[noreturn]] static void uncaught() {
    const std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) gavel_fail("The program called std::terminate.");
    if (*type == typeid(std::bad_alloc)) gavel_reply("memory", "", 0);
    const char *name = demangle(type->name());
    try {
        throw;
    } catch (const std::exception &error) {
        gavel_fail("Uncaught exception %s: %s", name, error.what());
    } catch (const char *text) {
        gavel_fail("Uncaught exception: %s", text);
    } catch (...) {
        gavel_fail("Uncaught exception of type %s", name);
    }
}

// Runs before the first fork, so that the streams are set up only once.
__attribute__((constructor(500))) static void set_up() {
    static std::ios_base::Init streams;
    if (std::getenv("GAVEL_UNBUFFERED")) std::cout << std::unitbuf;
    std::set_terminate(uncaught);
}
