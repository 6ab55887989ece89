summary: Find the widest gap between two neighbouring posts.
signature:
  name: widestGap
  params:
  - name: posts
    type: int[]
    min: 0
    max: 1000000
    min_length: 2
    max_length: 1000
  returns: int
solutions:
- file: wrong_answer/unsorted_list.py
  hint: The posts are not listed from left to right.
