// What every source that uses Catch2 gets first. Tests for version 2 and for version 3 both compile, whichever is installed.
#pragma GCC system_header
#if GAVEL_MAJOR >= 3
#include <catch2/catch_all.hpp>

using Catch::Approx;
namespace Catch {
using Matchers::MatcherBase;
namespace Matchers {
inline auto Contains(const char *text, CaseSensitive sensitive = CaseSensitive::Yes) { return ContainsSubstring(text, sensitive); }
}  // namespace Matchers
using Matchers::Contains;
using Matchers::EndsWith;
using Matchers::Equals;
using Matchers::StartsWith;
}  // namespace Catch
#else
#define CATCH_CONFIG_ENABLE_BENCHMARKING
#include <catch2/catch.hpp>

extern "C" int gavel_run_tests();
extern "C" [[noreturn]] void gavel_skip_test();

#ifndef CATCH_CONFIG_PREFIX_ALL
#define SKIP(...) gavel_skip_test()
#define STATIC_CHECK(...) STATIC_REQUIRE(__VA_ARGS__)
#define STATIC_CHECK_FALSE(...) STATIC_REQUIRE_FALSE(__VA_ARGS__)
#endif

namespace Catch {
using Detail::Approx;

inline namespace gavel {
// The header declares the real one only along with its whole implementation, which takes ten seconds to compile.
struct Session {
    int applyCommandLine(int, const char *const *) { return 0; }
    int run(int = 0, const char *const * = nullptr) { return gavel_run_tests(); }
};

template <class Test> struct Matching {
    Test test;
    std::string description;
    template <class T> bool match(const T &value) const { return test(value); }
    std::string toString() const { return description; }
};
template <class Test> Matching<Test> matching(const std::string &description, Test test) { return {test, description}; }
}  // namespace gavel

namespace Matchers {
using Impl::MatcherBase;
using MatcherGenericBase = Impl::MatcherUntypedBase;

inline StdString::ContainsMatcher ContainsSubstring(const std::string &text, CaseSensitive::Choice sensitive = CaseSensitive::Yes) {
    return Contains(text, sensitive);
}

#if __cplusplus >= 201703L
inline auto IsEmpty() {
    return matching("is empty", [](const auto &range) { return std::empty(range); });
}
inline auto SizeIs(std::size_t size) {
    return matching("has size == " + std::to_string(size), [size](const auto &range) { return std::size(range) == size; });
}
template <class Range> auto RangeEquals(const Range &wanted) {
    return matching("elements are " + Detail::stringify(wanted), [&wanted](const auto &range) {
        return std::equal(std::begin(range), std::end(range), std::begin(wanted), std::end(wanted));
    });
}
template <class Range> auto UnorderedRangeEquals(const Range &wanted) {
    return matching("unordered elements are " + Detail::stringify(wanted), [&wanted](const auto &range) {
        return std::is_permutation(std::begin(range), std::end(range), std::begin(wanted), std::end(wanted));
    });
}
template <class Matcher> auto MessageMatches(Matcher matcher) {
    return matching("has a message that " + matcher.toString(), [matcher](const std::exception &error) { return matcher.match(error.what()); });
}
#endif
}  // namespace Matchers
}  // namespace Catch
#endif
