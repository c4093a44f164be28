# The most value that fits in the knapsack.
# Input: n and the room, then n weights, then n values.
n, room = map(int, input().split())
weight = list(map(int, input().split()))
value = list(map(int, input().split()))
dp = [[0] * (room + 1) for _ in range(n + 1)]

for i in range(1, n + 1):
    for w in range(room + 1):
        best = dp[i - 1][w]
        if w >= weight[i - 1]:
            best = max(best, dp[i - 1][w - weight[i - 1]] + value[i - 1])
        dp[i][w] = best
print(dp[n][room])
