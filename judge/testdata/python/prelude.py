class Solution:
    def half(self, n):
        heap = [3, 1, 2]
        heapify(heap)
        assert pow(2, 10, 7) == 2 and type(pow(2, 2)) is int
        assert Counter("aab")["a"] == 2 and collections.deque([1]) and defaultdict(int)[0] == 0
        assert bisect.bisect_left(heap, 1) == bisect_left(heap, 1) == 0 and 0 <= random.random() < 1
        assert reduce(add, accumulate([1, 2])) == 4 and gcd(4, 6) == 2 and inf > sys.maxsize
        assert re.sub("a", "b", ascii_lowercase)[0] == "b" and lru_cache and math.pi
        return n / 2
# problem: half
