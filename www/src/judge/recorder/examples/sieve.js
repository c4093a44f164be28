// How many primes are below n.
const n = Number(require("fs").readFileSync(0, "utf8"));
const prime = Array(n).fill(true);
prime[0] = prime[1] = false;

for (let p = 2; p * p < n; p++) {
    if (!prime[p]) continue;
    for (let k = p * p; k < n; k += p) prime[k] = false;
}
console.log(prime.filter(Boolean).length);
