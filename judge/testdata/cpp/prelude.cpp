class Solution {
public:
    double half(int n) {
        map<string, set<int>> groups{{"a", {n}}};
        priority_queue<int, vector<int>, greater<>> heap;
        heap.push(*groups["a"].begin());
        vector<int> numbers{3, heap.top(), 2};
        ranges::sort(numbers);
        stringstream text(to_string(numbers[0]));
        function<int()> read = [&] { return *istream_iterator<int>(text); };
        return read() / double(gcd(4, 6) * popcount(1u));
    }
};
// problem: half
