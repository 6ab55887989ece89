// Runs GoogleTest's tests.
#include <gtest/gtest.h>

#include "channel.h"

namespace testing {
// Declared here, so that a program without mocks needs no library for them.
__attribute__((weak)) void InitGoogleMock(int *argc, char **argv);
}  // namespace testing

namespace {

// A test with its cases, which GoogleTest counts as tests of their own.
struct Function {
    int cases_left = 0;
    bool has_run = false;
    Failure failure;
};

std::map<std::string, Function> functions;

// "Small/Primes.Finds/2" and "Mine/Primes/0.Finds" are both cases of "Primes.Finds".
std::string identify(const testing::TestInfo &test) {
    std::string suite = test.test_suite_name(), name = test.name();
    if (test.type_param()) suite = suite.substr(0, suite.rfind('/'));
    return channel().identify(test.file(), suite.substr(suite.rfind('/') + 1) + '.' + name.substr(0, name.find('/')));
}

class Listener : public testing::EmptyTestEventListener {
    // What fails while a suite is set up fails each of its tests.
    Failure of_suite, *current = &of_suite;

    void OnTestSuiteStart(const testing::TestSuite &suite) override {
        of_suite = {};
        for (int i = 0; i < suite.total_test_count(); i++)
            if (suite.GetTestInfo(i)->should_run()) return channel().start(identify(*suite.GetTestInfo(i)));
    }

    void OnTestStart(const testing::TestInfo &test) override {
        current = &functions[identify(test)].failure;
        if (current->status.empty()) *current = of_suite;
        channel().start(identify(test));
    }

    void OnTestPartResult(const testing::TestPartResult &part) override {
        if (!part.failed()) return;
        std::string text = part.message();
        current->note(!part.file_name() && text.find("C++ exception") != text.npos, text, part.file_name(), part.line_number());
    }

    void OnTestEnd(const testing::TestInfo &test) override {
        Function &function = functions[identify(test)];
        Failure &failure = function.failure;
        if (test.result()->Failed()) failure.note(false, "", test.file(), test.line());
        function.has_run |= !test.result()->Skipped();
        current = &of_suite;
        if (--function.cases_left > 0) return;
        channel().end(identify(test), !failure.status.empty() ? failure.status : function.has_run ? "passed" : "skipped", failure.message, failure.trace);
    }
};

// Returns a filter for the wanted tests.
std::string choose_tests(const testing::UnitTest &all) {
    std::string filter = "none";
    std::set<std::string> known, disabled;
    for (int i = 0; i < all.total_test_suite_count(); i++) {
        const testing::TestSuite &suite = *all.GetTestSuite(i);
        for (int j = 0; j < suite.total_test_count(); j++) {
            const testing::TestInfo &test = *suite.GetTestInfo(j);
            std::string id = identify(test), name = suite.name() + ('.' + std::string(test.name()));
            if (id.empty()) continue;
            if (known.insert(id).second) channel().note(id);
            if (!channel().wants(id)) continue;
            bool is_disabled = name.find("DISABLED_") == 0 || name.find(".DISABLED_") != name.npos || name.find("/DISABLED_") != name.npos;
            if (is_disabled && !channel().runs_skipped) {
                disabled.insert(id);
            } else {
                functions[id].cases_left++;
                filter += ':' + name;
            }
        }
    }
    channel().announce();
    for (const std::string &id : disabled)
        if (!functions.count(id)) channel().end(id, "skipped");
    return filter;
}

}  // namespace

// The linker sends RUN_ALL_TESTS here, also that of an instructor's own main.
extern "C" int __real__ZN7testing8UnitTest3RunEv(testing::UnitTest *);
extern "C" int __wrap__ZN7testing8UnitTest3RunEv(testing::UnitTest *all) {
    if (channel().is_copy) return __real__ZN7testing8UnitTest3RunEv(all);
    testing::GTEST_FLAG(filter) = choose_tests(*all);
    testing::GTEST_FLAG(also_run_disabled_tests) = true;
    testing::GTEST_FLAG(repeat) = 1;
    delete all->listeners().Release(all->listeners().default_result_printer());
    all->listeners().Append(new Listener);
    __real__ZN7testing8UnitTest3RunEv(all);
    channel().finish();
}

__attribute__((weak)) int main(int argc, char **argv) {
    if (testing::InitGoogleMock) testing::InitGoogleMock(&argc, argv);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
