# Reads: rows cols  # @stdin
from math import log

def E(pairs):  # @idea
    if pairs >= 100_000:
        slope = 3 - 2 * log(2)  # @line
        line = slope * pairs + 7 / 8 - 2 * log(2)  # @line
        return line
    if pairs == 1:
        return 1.0
    before, last = 1.0, 8 / 3  # @start
    # Each value follows from the two before it.
    for n in range(3, pairs + 1):
        m = 2*n - 3
        a = m * (8*n**3 - 22*n**2 - 25*n + 21)
        b = 2 * (n - 1) * m * (2*n**2 - 3*n - 3)
        g = 68*n**3 - 346*n**2 + 502*n - 207
        d = 3 * m * (2*n - 1) * (2*n**2 - 7*n + 2)
        value = (a * last + b * before + g) / d  # @term
        before, last = last, value  # @term
    return last  # @answer

# @topcoder
class PerfectMemory:
    def getExpectation(self, N, M):
        return E(N * M // 2)
# @stdin
rows, cols = map(int, input().split())
print(E(rows * cols // 2))
