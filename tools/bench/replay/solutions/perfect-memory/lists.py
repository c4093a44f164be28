n, m = map(int, input().split())
pairs = n * m // 2
dp = [[0.0] * (pairs + 3) for _ in range(pairs + 1)]
for p in range(1, pairs + 1):
    for k in range(p, -1, -1):
        u = 2 * p - k
        f = u - k
        e = 1 + k / u * dp[p - 1][k - 1]
        if f > 0:
            q = f / u / (u - 1)
            e += q * dp[p - 1][k]
            e += q * k * (1 + dp[p - 1][k])
            e += q * (f - 2) * dp[p][k + 2]
        dp[p][k] = e
print(dp[pairs][0])
