# Reads: a b terms
a, b, terms = map(int, input().split())

t = 1  # @power
while t < b:  # @power
    t *= 2  # @power
c = t - b  # @ratio
r = c / t  # @ratio

# Keep the term itself: c**i and t**i would
# overflow in a language with fixed integers.
term = a / t  # @idea first
total = 0.0
for _ in range(terms):
    total += term  # @idea first term
    term *= r  # @idea term

print(total)  # @answer
