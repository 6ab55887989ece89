// What every C++ solution gets without asking. It is precompiled.
#include <bits/stdc++.h>

#include "values.h"

using namespace std;

// Never called. It names the templates that solutions use most, so that the
// precompiled header holds them instantiated.
namespace gavel_warm {
template <class T> void use_vector(T item) {
    vector<T> a, b(1), c(1, item), d(c.begin(), c.end()), e{item}, f(c);
    a = b;
    a = move(b);
    a.push_back(item);
    a.push_back(T());
    a.resize(1);
    a.resize(1, item);
    a.assign(1, item);
    a.reserve(a.size());
    a[0] = a.empty() ? a.back() : a.front();
    a.pop_back();
    reverse(a.begin(), a.end());
}

template <class Map> void use_map() {
    Map map;
    typename Map::key_type key{};
    if (map.find(key) != map.end() && map.count(key)) map[key] = map[move(key)];
    for (auto &entry : map) map.erase(entry.first);
}

template <class Set> void use_set() {
    Set set;
    typename Set::key_type key{};
    if (set.find(key) != set.end() && set.count(key)) set.erase(key);
    set.insert(key);
}

template <class Queue> void use_queue() {
    Queue queue;
    typename Queue::value_type item{};
    queue.push(item);
    queue.push(move(item));
    if (!queue.empty()) queue.pop();
}

inline void use_all(vector<int> &numbers, string &text) {
    use_vector(0), use_vector(0LL), use_vector(0.0), use_vector('a'), use_vector(true);
    use_vector(text), use_vector(numbers), use_vector(pair<int, int>());
    use_map<unordered_map<int, int>>(), use_map<unordered_map<int, bool>>();
    use_map<unordered_map<string, int>>(), use_map<map<int, int>>();
    use_set<unordered_set<int>>(), use_set<set<int>>();
    use_queue<queue<int>>(), use_queue<stack<int>>(), use_queue<priority_queue<int>>();
    sort(numbers.begin(), numbers.end());
    text += text.substr(1) + to_string(accumulate(numbers.begin(), numbers.end(), 0));
}
} // namespace gavel_warm

// The plugin in instantiate.cpp waits for this declaration.
extern int gavel_end_of_prelude;
