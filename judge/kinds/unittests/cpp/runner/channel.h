// The runner's side of the protocol in package harness, for Catch2 and GoogleTest.
#include <cxxabi.h>
#include <dlfcn.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>

#include "/cache/gavel.h"

namespace {

enum { ORDERS = 3, EVENTS = 4, MAX_TEXT_BYTES = 1 << 16, MAX_WAITS = 1000 };

std::string quoted(const std::string &text) {
    std::string json = "\"";
    for (unsigned char c : text.substr(0, MAX_TEXT_BYTES)) {
        char escape[8] = {static_cast<char>(c)};
        if (c < ' ' || c == '"' || c == '\\') std::snprintf(escape, sizeof escape, "\\u%04x", c);
        json += escape;
    }
    return json + '"';
}

// The system is called directly, since the program may have a read or a write of its own.
void write_all(int to, const std::string &text) {
    for (size_t done = 0; done < text.size();) {
        long count = syscall(SYS_write, to, text.data() + done, text.size() - done);
        if (count < 0 && errno != EINTR) _exit(1);
        if (count > 0) done += count;
    }
}

class Channel {
    std::string orders, key, files, found, next;
    pid_t owner = 0;

public:
    // Both are fixed before the program's own initialisers run.
    bool runs_skipped = std::getenv("GAVEL_RUN_SKIPPED");
    // A death test may start the program again, and that copy must leave the judge alone.
    bool is_copy = std::getenv("GAVEL_STARTED");

    Channel() {
        if (is_copy) return;
        setenv("GAVEL_STARTED", "1", 1);
        owner = getpid();
        files = std::getenv("GAVEL_SUITE");
        next = std::getenv("GAVEL_NEXT");
        const char *handed_on = std::getenv("GAVEL_ORDERS");
        for (int from = handed_on ? std::atoi(handed_on) : ORDERS; orders.find("\n\n") == orders.npos;) {
            char chunk[1 << 14];
            long count = syscall(SYS_read, from, chunk, sizeof chunk);
            if (count <= 0) _exit(1);
            orders.append(chunk, count);
        }
        key = orders.substr(0, orders.find('\n'));
    }

    // Returns a test's ID, or nothing if the instructor did not write it.
    std::string identify(const std::string &path, std::string name) const {
        if (files.find('\n' + path + '\n') == files.npos) return "";
        for (char &c : name)
            if (static_cast<unsigned char>(c) < ' ' || c == 127) c = ' ';
        return path.substr(sizeof "/box/src") + "::" + name;
    }

    bool wants(const std::string &id) const { return orders.size() == key.size() + 2 || orders.find('\n' + id + '\n') != orders.npos; }

    void note(const std::string &id, const std::string &points = "null") {
        found += (found.empty() ? "{\"id\":" : ",{\"id\":") + quoted(id) + ",\"points\":" + points + '}';
    }

    void announce() { send("found", '[' + found + ']'); }
    void start(const std::string &id) { send("start", quoted(id)); }

    void end(const std::string &id, const std::string &status, const std::string &message = "", const std::string &trace = "") {
        send("end", "{\"id\":" + quoted(id) + ",\"status\":" + quoted(status) + ",\"message\":" + quoted(message) + ",\"trace\":" + quoted(trace) + '}');
    }

    // Test files that cannot be linked together are a program each, and each one starts the next.
    [[noreturn]] void finish() {
        if (next.empty()) {
            send("done", "null");
            _exit(0);
        }
        flush();
        int copy = fileno(std::tmpfile());
        write_all(copy, orders);
        lseek(copy, 0, SEEK_SET);
        std::string program = next.substr(0, next.find(' '));
        setenv("GAVEL_ORDERS", std::to_string(copy).c_str(), 1);
        setenv("GAVEL_NEXT", next.substr(program.size() + 1).c_str(), 1);
        unsetenv("GAVEL_STARTED");
        execl(program.c_str(), program.c_str(), nullptr);
        _exit(1);
    }

private:
    static void flush() {
        std::cout.flush();
        std::clog.flush();
        std::fflush(stdout);
        std::fflush(stderr);
    }

    void send(const char *word, const std::string &json) {
        flush();
        if (getpid() != owner) _exit(0); // a child that the student's code forked, and let return
        write_all(EVENTS, '\n' + key + ' ' + word + ' ' + json + '\n');
        char byte;
        while (syscall(SYS_read, ORDERS, &byte, 1) < 0 && errno == EINTR) {}
    }
};

Channel &channel() {
    static Channel &only = *new Channel; // never destroyed, since exit may be called at any time
    return only;
}

__attribute__((constructor(101))) void read_orders() { channel(); }

// The first thing that went wrong in a test.
struct Failure {
    std::string status, message, trace;

    void note(bool thrown, const std::string &text, const char *file, long line) {
        if (!status.empty()) return;
        status = !thrown ? "failed" : text.find("std::bad_alloc") != text.npos ? "starved" : "errored";
        message = text;
        if (file) trace = file + (':' + std::to_string(line));
        if (thrown) gavel_show_throw();
    }
};

}  // namespace

// A test of locking may start a thousand short threads. A box allows far fewer at once, so each waits for its turn.
extern "C" __attribute__((visibility("default"))) int pthread_create(pthread_t *thread, const pthread_attr_t *settings, void *(*body)(void *), void *argument) noexcept {
    static auto real = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    int error;
    for (int waits = 0; (error = real(thread, settings, body, argument)) == EAGAIN && waits < MAX_WAITS; waits++) usleep(1000);
    return error;
}

// By the time a framework reports an exception, the frames that threw it are gone.
namespace __cxxabiv1 {
extern "C" __attribute__((visibility("default"))) void __cxa_throw(void *thrown, std::type_info *type, void (*destroy)(void *)) {
    static auto real = reinterpret_cast<decltype(&__cxa_throw)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    gavel_note_throw();
    real(thrown, type, destroy);
    __builtin_unreachable();
}
}  // namespace __cxxabiv1
