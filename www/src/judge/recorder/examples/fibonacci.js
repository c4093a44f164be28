// The n-th Fibonacci number. Each is worked out only once.
const memo = new Map();

function fib(n) {
    if (n < 2) return n;
    if (!memo.has(n)) memo.set(n, fib(n - 1) + fib(n - 2));
    return memo.get(n);
}

console.log(fib(Number(require("fs").readFileSync(0, "utf8"))));
