class PerfectMemory:
    def getExpectation(self, N, M):
        n = N * M // 2
        miss = [[0.0] * (n + 3) for _ in range(n + 1)]
        for a in range(1, n + 1):
            for b in range(n - a + 1):
                t = 2 * a + b
                p = 2 * a / t / (t - 1)
                e = b / t * miss[a][b - 1]
                e += p * (b + (b + 1) * miss[a - 1][b])
                e += p * (2 * a - 2) * (1 + miss[a - 2][b + 2])
                miss[a][b] = e
        return n + miss[n][0]
