// Instantiates common templates ahead. GCC does that for a function only if it must evaluate it.
// Nothing here compares or hashes values: a source may bring its own overloads for that.

template <class... Types> inline constexpr bool gavel_complete = (sizeof(Types) + ...) > 0;
template <class T>
inline constexpr bool gavel_containers = gavel_complete<std::vector<T>, std::vector<std::vector<T>>, std::deque<T>,
                                                        std::set<T>, std::map<int, T>, std::unordered_map<int, T>>;
static_assert(gavel_containers<int> && gavel_containers<long long> && gavel_containers<bool> && gavel_containers<double>);

#if __cpp_lib_constexpr_string >= 201907 && __cpp_lib_constexpr_vector >= 201907

// The library's own functions use strings of every kind of character.
template <class Char> constexpr bool gavel_rehearse_string() {
    const Char letters[40] = {};
    std::basic_string<Char> text(letters, 39), one(letters, 1), filled(2, letters[0]), ended(letters), moved(std::move(filled));
    const std::basic_string_view<Char> view(letters, 1);
    return std::as_const(text).data() != view.data() && text.length() != view.length();
}
static_assert(gavel_rehearse_string<char>() && gavel_rehearse_string<wchar_t>() && gavel_rehearse_string<char8_t>() &&
              gavel_rehearse_string<char16_t>() && gavel_rehearse_string<char32_t>());

constexpr bool gavel_rehearse_joining() {
    std::string text("a"), copy(text);
    text = text + copy + "b";
    text.insert(0, copy).insert(0, "c");
    return *text.c_str() == 'c';
}
static_assert(gavel_rehearse_joining());

// Each further type leaves about a dozen functions that cannot be evaluated, for every compile to instantiate.
template <class T> constexpr bool gavel_rehearse_vector() {
    const T item{};
    std::vector<T> none, sized(2), filled(2, item), copy(filled);
    for (T &each : copy)
        if (&each == &sized[0]) return false;
    return &std::as_const(copy)[0] != &item && copy.size() == 2 && none.empty();
}
static_assert(gavel_rehearse_vector<int>() && gavel_rehearse_vector<std::vector<int>>() && gavel_rehearse_vector<double>());

#endif
