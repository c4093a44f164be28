import sys

rows = sys.stdin.read().split()
g = [0]
for n in range(1, 11):
    seen = {g[i] ^ g[n - 1 - i] ^ 1 for i in range(n)}
    seen |= {g[i] ^ g[n - 2 - i] for i in range(n - 1)}
    mex = 0
    while mex in seen:
        mex += 1
    g.append(mex)
x = 0
for r in range(0, len(rows), 2):
    run = 0
    for a, b in zip(rows[r] + "#", rows[r + 1] + "#"):
        if a == "." and b == ".":
            run += 1
        else:
            x ^= g[run]
            x ^= a != b
            run = 0
print("first" if x else "second")
