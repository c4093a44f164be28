// How many primes are below n.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bool> prime(n, true);
    prime[0] = prime[1] = false;

    for (int p = 2; p * p < n; p++) {
        if (!prime[p]) continue;
        for (int k = p * p; k < n; k += p) prime[k] = false;
    }
    cout << count(prime.begin(), prime.end(), true) << "\n";
}
