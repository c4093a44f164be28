class PerfectMemory:
    def getExpectation(self, N, M):
        prev = [0.0]
        for p in range(1, N * M // 2 + 1):
            cur = [0.0] * (p + 3)
            for k in range(p, -1, -1):
                u = 2 * p - k
                f = u - k
                cur[k] = 1 + k / u * prev[k - 1]
                if f > 0:
                    cur[k] += f / u / (u - 1) * (k + (k + 1) * prev[k] + (f - 2) * cur[k + 2])
            prev = cur
        return prev[0]
