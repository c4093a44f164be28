# Reads two lines, such as: E A D G B E
#                           C E G
from itertools import product

NAMES = "C C# D D# E F F# G G# A A# B".split()
strings = [NAMES.index(s) for s in input().split()]
chord = {NAMES.index(s) for s in input().split()}

choices = [  # @choices
    [f for f in range(24) if (s + f) % 12 in chord]  # @choices
    for s in strings  # @choices
]  # @choices
best = 99
for frets in product(*choices):  # @loop
    notes = {(s + f) % 12 for s, f in zip(strings, frets)}
    missing = chord - notes  # @missing
    if missing:  # @missing
        continue  # @missing
    held = [f for f in frets if f > 0]  # @stretch best
    stretch = max(held) - min(held) + 1 if held else 0  # @stretch best
    best = min(best, stretch)  # @best

print(best)  # @answer
