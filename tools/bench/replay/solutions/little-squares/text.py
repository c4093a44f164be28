from functools import lru_cache


@lru_cache(maxsize=None)
def grundy(s):
    w = len(s) // 2
    seen = set()
    for i in range(2 * w):
        if s[i] == ".":
            seen.add(grundy(s[:i] + "#" + s[i + 1 :]))
    for i in range(w - 1):
        if s[i : i + 2] == ".." and s[i + w : i + w + 2] == "..":
            seen.add(grundy(s[:i] + "##" + s[i + 2 : i + w] + "##" + s[i + w + 2 :]))
    g = 0
    while g in seen:
        g += 1
    return g


class LittleSquares:
    def winner(self, state):
        x = 0
        for r in range(0, len(state), 2):
            x ^= grundy(state[r] + state[r + 1])
        return "first" if x else "second"
