class Solution {
    record Point(int x, int y) {}

    enum Turn { FIRST, SECOND }

    private final Map<Integer, Boolean> memo = new HashMap<>();

    public int addUp(int[] nums) {
        List<Integer> list = Arrays.stream(nums).boxed().sorted(Comparator.reverseOrder()).collect(Collectors.toList());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Deque<Point> queue = new ArrayDeque<>();
        TreeMap<Integer, List<Long>> groups = new TreeMap<>();
        Set<Point> seen = new HashSet<>();
        for (int n : list) {
            heap.add(new int[] {n});
            queue.add(new Point(n, n));
            seen.add(queue.peek());
            groups.computeIfAbsent(n, key -> new LinkedList<>()).add((long) n);
            memo.merge(n, true, Boolean::logicalOr);
        }
        list.sort(Comparator.comparingInt(n -> n));
        Arrays.sort(nums);
        double[][] table = new double[2][2];
        for (int i = 0; i < 2; i++) {
            Arrays.fill(table[i], Math.max(i, 0.5));
        }
        try {
            switch (Turn.FIRST) {
                case FIRST -> System.out.println(String.format("%d %.2f", nums[0], table[0][0]) + BigInteger.TEN + table[1][1]);
                default -> throw new IllegalStateException();
            }
        } catch (IllegalStateException unreachable) {
            return -1;
        }
        return IntStream.range(0, nums.length).map(i -> nums[i]).sum();
    }
}
