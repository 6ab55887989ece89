id: python
name: Python
extensions: [.py, .py3]
main: [__main__.py, main.py]
run: [python3, "{main}"]
time_factor: 4
extra_memory_mb: 32
probe: |
  print("ok")
starter: |
  import sys


  def main() -> None:
      # Read with input() or from sys.stdin, and print the answer.
      pass


  main()
