// Runs Catch2's tests. Version 2 is compiled into this file, and version 3 is a library.
#if GAVEL_MAJOR >= 3
#include <catch2/catch_all.hpp>
#else
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_ENABLE_BENCHMARKING
#define CATCH_CONFIG_NO_POSIX_SIGNALS // the runtime library says more about a crash
#include <catch2/catch.hpp>
#endif

#include <cmath>
#include <csignal>

#include "channel.h"

namespace {

#if GAVEL_MAJOR >= 3
using ListenerBase = Catch::EventListenerBase;
using Heard = void;
#else
using ListenerBase = Catch::TestEventListenerBase;
using Heard = bool;
#endif

// The IDs of the tests that are left, the next one last.
std::vector<std::string> waiting;
Failure failure;
bool skipped;

std::string describe(const Catch::AssertionStats &stats, const std::vector<std::string> &sections) {
    const Catch::AssertionResult &result = stats.assertionResult;
    std::string text = result.hasExpression() && result.getExpression()[0] != '{' ? result.getExpressionInMacro() : "";
    if (result.getResultType() == Catch::ResultWas::ThrewException)
        text = "Unexpected exception: " + std::string(result.getMessage()) + (text.empty() ? "" : "\nin " + text);
    else if (result.getResultType() == Catch::ResultWas::DidntThrowException)
        text += "\nthrew no exception";
    else if (result.hasExpandedExpression())
        text += "\nwith expansion:\n" + result.getExpandedExpression() + "\n";
    for (const Catch::MessageInfo &info : stats.infoMessages)
        if (info.type != Catch::ResultWas::ThrewException) text += "\n" + info.message;
    for (size_t i = 1; i < sections.size(); i++) text += "\nin the section: " + Catch::trim(sections[i]);
    return text;
}

struct Listener : ListenerBase {
    using ListenerBase::ListenerBase;
    std::vector<std::string> sections;

    void testCaseStarting(const Catch::TestCaseInfo &) override {
        failure = {};
        skipped = false;
        channel().start(waiting.back());
    }

    void sectionStarting(const Catch::SectionInfo &section) override { sections.push_back(section.name); }
    void sectionEnded(const Catch::SectionStats &) override { sections.pop_back(); }

    Heard assertionEnded(const Catch::AssertionStats &stats) override {
        const Catch::AssertionResult &result = stats.assertionResult;
        if (!result.isOk())
            failure.note(result.getResultType() == Catch::ResultWas::ThrewException, describe(stats, sections), result.getSourceInfo().file,
                         result.getSourceInfo().line);
        return Heard(true);
    }

    void testCaseEnded(const Catch::TestCaseStats &stats) override {
        const Catch::Counts &counts = stats.totals.testCases;
        if (counts.failed > 0) {
            failure.note(false, "The test is marked [!shouldfail], but passed.", nullptr, 0);
            channel().end(waiting.back(), failure.status, failure.message, failure.trace);
        } else {
            channel().end(waiting.back(), skipped || counts.passed + counts.failedButOk == 0 ? "skipped" : "passed");
        }
        waiting.pop_back();
    }
};

// Courses give a test's points as a tag, such as [weight=5].
std::string points_in(const std::string &tags) {
    const size_t at = tags.find("[weight=");
    double points;
    return at != tags.npos && std::sscanf(&tags[at], "[weight=%lf", &points) == 1 && std::isfinite(points) ? std::to_string(points) : "null";
}

// Leaves only the wanted tests in Catch2's list. Its own filters cannot name every test.
Catch::ConfigData choose_tests() {
    auto &registered = Catch::getRegistryHub().getTestCaseRegistry().getAllTests();
    auto &tests = const_cast<std::decay_t<decltype(registered)> &>(registered);
    std::decay_t<decltype(registered)> chosen;
    std::vector<std::string> hidden;
    std::set<std::string> taken;
    for (const auto &test : tests) {
        const Catch::TestCaseInfo &info = test.getTestCaseInfo();
        const std::string plain = channel().identify(info.lineInfo.file, info.name);
        if (plain.empty()) continue;
        std::string id = plain;
        for (int n = 2; !taken.insert(id).second; n++) id = plain + " (" + std::to_string(n) + ')';
        channel().note(id, points_in(info.tagsAsString()));
        if (!channel().wants(id)) continue;
        if (info.isHidden() && !channel().runs_skipped) {
            hidden.push_back(id);
        } else {
            // Catch2 refuses two tests of one name, even in different files.
            const_cast<Catch::TestCaseInfo &>(info).name += ' ' + std::to_string(chosen.size());
            chosen.push_back(test);
            waiting.insert(waiting.begin(), id);
        }
    }
    tests.swap(chosen);
    channel().announce();
    for (const std::string &id : hidden) channel().end(id, "skipped");
    if (waiting.empty()) channel().finish();

    Catch::ConfigData settings;
    settings.testsOrTags = {"*"};
    settings.benchmarkSamples = 1;
    settings.benchmarkNoAnalysis = true;
#if GAVEL_MAJOR >= 3
    settings.defaultOutputFilename = "/dev/null";
    settings.runOrder = Catch::TestRunOrder::Declared;
    settings.rngSeed = 1;
#else
    settings.outputFilename = "/dev/null";
#endif
    return settings;
}

}  // namespace

CATCH_REGISTER_LISTENER(Listener)

#if GAVEL_MAJOR >= 3
// The linker sends each call of Session::run here, also that of an instructor's own main.
extern "C" int __real__ZN5Catch7Session3runEv(Catch::Session *);
extern "C" int __wrap__ZN5Catch7Session3runEv(Catch::Session *session) {
    session->useConfigData(choose_tests());
    __real__ZN5Catch7Session3runEv(session);
    channel().finish();
}

// Keeps Catch2 from taking the fatal signals over, since the runtime library says more about a crash.
extern "C" __attribute__((visibility("default"))) int sigaction(int signal, const struct sigaction *action, struct sigaction *old) noexcept {
    static auto real = reinterpret_cast<int (*)(int, const struct sigaction *, struct sigaction *)>(dlsym(RTLD_NEXT, "sigaction"));
    return real(signal, action && action->sa_flags == SA_ONSTACK && signal != SIGXCPU ? nullptr : action, old);
}

__attribute__((weak)) int main() { return Catch::Session().run(); }
#else
extern "C" int gavel_run_tests() {
    Catch::Session session;
    session.useConfigData(choose_tests());
    session.run();
    channel().finish();
}

extern "C" void gavel_skip_test() {
    skipped = true;
    throw Catch::TestFailureException();
}

int main() { return gavel_run_tests(); }
#endif
