# How many primes are below n.
n = int(input())
prime = [True] * n
prime[0] = prime[1] = False

for p in range(2, int(n**0.5) + 1):
    if prime[p]:
        for k in range(p * p, n, p):
            prime[k] = False
print(sum(prime))
