# The course First Steps: one assignment for each kind of problem. A definition is in its stored form.
- slug: count-vowels
  assignment: "Lab 1: A function"
  language: python
  definition:
    title: Count the vowels
    summary: Write a function that looks at each letter of a word.
    statement: Return how many letters of `word` are `a`, `e`, `i`, `o` or `u`.
    signature:
      name: countVowels
      params: [{name: word, type: string, alphabet: abcdefghijklmnopqrstuvwxyz, min_length: 1, max_length: 30}]
      returns: int
  visible: ['word = "gavel"', 'word = "banana"']
  hidden: ['word = "rhythm"', 'word = "queue"', 'word = "a"', 'word = "education"']
  right: |
    class Solution:
        def countVowels(self, word: str) -> int:
            return sum(letter in "aeiou" for letter in word)
  wrong: |
    class Solution:
        def countVowels(self, word: str) -> int:
            return len(set(word) & set("aeiou"))

- slug: ticket-price
  assignment: "Lab 2: Input and output"
  language: python
  definition:
    title: Ticket price
    summary: Ask for an age, and print what a ticket costs.
    statement: |
      Ask for a visitor's name, and then for their age. Word your prompts as you like: they are not compared.

      A ticket costs 5 for somebody under 12, 7 for somebody who is 65 or older, and 10 for all others.
      Print one line, such as `Ada pays 10`.
    stdio: {compare: lines, ignore_prompts: true}
  visible: ["Ada\n36\n", "Tim\n12\n"]
  hidden: ["Mo\n11\n", "Grace\n65\n", "Lin\n64\n", "Bo\n0\n"]
  right: |
    name = input("Name? ")
    age = int(input("Age? "))
    price = 5 if age < 12 else 7 if age >= 65 else 10
    print(name, "pays", price)
  wrong: |
    name = input("Who are you? ")
    age = int(input("How old are you? "))
    if age <= 12:
        print(name, "pays 5")
    elif age > 65:
        print(name, "pays 7")
    else:
        print(name, "pays 10")

- slug: shopping-basket
  assignment: "Lab 3: A class with unit tests"
  language: python
  definition:
    title: Shopping basket
    summary: Finish a class so that its unit tests pass.
    statement: |
      Finish the class `Basket`. Prices are in cents.

      - `add(name, price, count=1)` puts items in. Adding a name again raises its count.
      - `remove(name)` takes one item out, and raises `KeyError` if there is none.
      - `total()` is what all items cost.
      - `receipt()` has a line such as `2 x tea` for each name, in alphabetical order.
    unit_tests: {}
  suite:
    - name: test_basket.py
      visible: true
      text: |
        import unittest

        from basket import Basket


        class BasketTest(unittest.TestCase):
            def setUp(self):
                self.basket = Basket()

            def test_an_empty_basket_costs_nothing(self):
                self.assertEqual(self.basket.total(), 0)

            def test_total_counts_every_item(self):
                self.basket.add("tea", 250, count=2)
                self.basket.add("jam", 300)
                self.assertEqual(self.basket.total(), 800)

            def test_receipt_is_in_alphabetical_order(self):
                self.basket.add("tea", 250, count=2)
                self.basket.add("jam", 300)
                self.assertEqual(self.basket.receipt(), "1 x jam\n2 x tea")

            def test_remove_takes_one_item_out(self):
                self.basket.add("tea", 250, count=2)
                self.basket.remove("tea")
                self.assertEqual(self.basket.total(), 250)
    - name: test_corners.py
      text: |
        import unittest

        from basket import Basket


        class CornerTest(unittest.TestCase):
            def test_adding_again_raises_the_count(self):
                basket = Basket()
                basket.add("tea", 250)
                basket.add("tea", 250)
                self.assertEqual(basket.receipt(), "2 x tea")

            def test_the_last_item_is_removed_only_once(self):
                basket = Basket()
                basket.add("tea", 250)
                basket.remove("tea")
                self.assertRaises(KeyError, basket.remove, "tea")
  file: basket.py
  starter: |
    class Basket:
        def add(self, name, price, count=1):
            raise NotImplementedError

        def remove(self, name):
            raise NotImplementedError

        def total(self):
            raise NotImplementedError

        def receipt(self):
            raise NotImplementedError
  right: |
    class Basket:
        def __init__(self):
            self.counts = {}
            self.prices = {}

        def add(self, name, price, count=1):
            self.counts[name] = self.counts.get(name, 0) + count
            self.prices[name] = price

        def remove(self, name):
            self.counts[name] -= 1
            if self.counts[name] == 0:
                del self.counts[name]

        def total(self):
            return sum(count * self.prices[name] for name, count in self.counts.items())

        def receipt(self):
            return "\n".join(f"{count} x {name}" for name, count in sorted(self.counts.items()))
  wrong: |
    class Basket:
        def __init__(self):
            self.items = {}

        def add(self, name, price, count=1):
            self.items[name] = (price, count)

        def remove(self, name):
            self.items[name][1] -= 1

        def total(self):
            return sum(price * count for price, count in self.items.values())

        def receipt(self):
            return "\n".join(f"{count} x {name}" for name, (_, count) in self.items.items())

- slug: loans-per-reader
  assignment: "Lab 4: A query"
  language: sql
  definition:
    title: Loans per reader
    summary: Join two tables, and count.
    statement: Return each reader's `name`, and as `loans` the number of their loans. Include the readers who have none.
    sql:
      schema: |
        CREATE TABLE readers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
        CREATE TABLE loans (id INTEGER PRIMARY KEY, reader_id INTEGER NOT NULL REFERENCES readers (id), title TEXT NOT NULL);
  visible:
    - |
      INSERT INTO readers VALUES (1, 'Ada'), (2, 'Tim'), (3, 'Mo');
      INSERT INTO loans VALUES (1, 1, 'Emma'), (2, 1, 'Dracula'), (3, 2, 'Ulysses');
  hidden:
    - INSERT INTO readers VALUES (1, 'Lin');
    - |
      INSERT INTO readers VALUES (4, 'Bo'), (7, 'Grace');
      INSERT INTO loans VALUES (1, 7, 'Emma'), (2, 7, 'Emma'), (3, 4, 'Emma');
  right: |
    SELECT name, COUNT(loans.id) AS loans
    FROM readers LEFT JOIN loans ON loans.reader_id = readers.id
    GROUP BY readers.id;
  wrong: |
    SELECT name, COUNT(*) AS loans
    FROM readers JOIN loans ON loans.reader_id = readers.id
    GROUP BY readers.id;
