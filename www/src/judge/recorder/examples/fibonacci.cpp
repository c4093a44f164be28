// The n-th Fibonacci number. Each is worked out only once.
#include <bits/stdc++.h>
using namespace std;

long long memo[93];

long long fib(int n) {
    if (n < 2) return n;
    if (memo[n] == 0) memo[n] = fib(n - 1) + fib(n - 2);
    return memo[n];
}

int main() {
    int n;
    cin >> n;
    cout << fib(n) << "\n";
}
