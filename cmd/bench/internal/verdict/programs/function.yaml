signature:
  name: predictTheWinner
  params:
  - {name: nums, type: "int[]", min: 0, max: 10000000, min_length: 1, max_length: 20}
  returns: bool
