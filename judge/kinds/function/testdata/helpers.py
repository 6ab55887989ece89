def validate(nums, target):
    return any(a + b == target for a, b in combinations(nums, 2))


def check(nums, target, expected, actual):
    return len(set(actual)) == len(actual) == 2 and all(0 <= i < len(nums) for i in actual) and sum(nums[i] for i in actual) == target


def generate(seed, size):
    random.seed(seed)
    nums = [randint(0, 9) for _ in range(randint(2, [5, 10, 20][size]))]
    return f"nums = {nums}, target = {sum(sample(nums, 2))}"
