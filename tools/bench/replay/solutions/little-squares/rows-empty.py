class LittleSquares:
    def winner(self, state):
        w = len(state[0])
        moves = [1 << i for i in range(2 * w)] + [(3 + (3 << w)) << i for i in range(w - 1)]
        memo = {}

        def sg(free):
            if free not in memo:
                seen = {sg(free ^ move) for move in moves if free & move == move}
                g = 0
                while g in seen:
                    g += 1
                memo[free] = g
            return memo[free]

        x = 0
        for r in range(0, len(state), 2):
            cells = state[r] + state[r + 1]
            x ^= sg(sum(1 << i for i in range(2 * w) if cells[i] == "."))
        return "first" if x else "second"
