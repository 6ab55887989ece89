import sys
import time

name = input("Name? ")
print("Hello,", end=" ")
time.sleep(0.02)
print(name)
print("Two numbers:", end=" ")
print(sum(map(int, sys.stdin.readline().split())))
print("More: ", end="")
print(sum(map(int, sys.stdin.read().split())), end="")
