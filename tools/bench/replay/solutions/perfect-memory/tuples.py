class PerfectMemory:
    def getExpectation(self, N, M):
        best = {(0, 0): 0}
        for cards in range(2, N * M + 1, 2):
            for new in range(cards // 2 + 1):
                old = cards // 2 - new
                hidden = 2 * new + old
                e = 1
                if old > 0:
                    e += old / hidden * best[new, cards - 2]
                if new > 0:
                    p = 2 * new / hidden / (hidden - 1)
                    e += p * (old + (old + 1) * best[new - 1, cards - 2])
                    if new > 1:
                        e += p * (2 * new - 2) * best[new - 2, cards]
                best[new, cards] = e
        return best[N * M // 2, N * M]
