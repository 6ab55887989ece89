summary: Find the widest gap between two neighbouring posts.
# A generator lets Gavel find counterexamples for wrong answers.
generator: generators/draw_posts.py
solutions:
- file: wrong_answer/unsorted_posts.py
  hint: The posts are not listed from left to right.
