def findPair(nums, target):
    return next([i, j] for j in range(len(nums)) for i in range(j + 1) if nums[i] + nums[j] == target)
