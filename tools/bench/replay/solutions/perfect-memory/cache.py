import sys
from functools import cache

sys.setrecursionlimit(100000)


@cache
def turns(fresh, known):
    if fresh == 0:
        return known
    unseen = 2 * fresh + known
    p = 2 * fresh / unseen / (unseen - 1)
    e = p * (1 + turns(fresh - 1, known))
    e += p * known * (2 + turns(fresh - 1, known))
    if known > 0:
        e += known / unseen * (1 + turns(fresh, known - 1))
    if fresh > 1:
        e += p * (2 * fresh - 2) * (1 + turns(fresh - 2, known + 2))
    return e


class PerfectMemory:
    def getExpectation(self, N, M):
        return turns(N * M // 2, 0)
