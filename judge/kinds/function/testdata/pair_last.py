def findPair(nums, target):
    return [[j, i] for j in range(len(nums)) for i in range(j) if nums[i] + nums[j] == target][-1]
