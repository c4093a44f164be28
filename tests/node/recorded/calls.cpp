#include <bits/stdc++.h>
using namespace std;
template <class F> struct Fix { F f; template <class... A> int operator()(A... a) { return f(*this, a...); } };
bool later(int a, int b) { return a > b; }
void twice(int& x) { x *= 2; }
class Calls {
  int total;
  static string greet(const string& name, char end, bool isLoud) {
    if (isLoud)
      return name + end;
    return name;
  }
public:
  int run(int n, vector<string> names) {
    int count = 0, y1 = n;
    function<int(int)> fib = [&](int k) -> int {
      count++;
      return k < 2 ? k : fib(k - 1) + fib(k - 2);
    };
    auto down = [](auto&& self, int k) -> void {
      if (k == 0) return;
      self(self, k - 1);
    };
    auto fixed = Fix{[](auto& self, int k) -> int { return k ? self(k - 1) + 1 : 0; }};
    total = fib(n) + fixed(1);
    down(down, 1);
    int order[] = {1, 3, 2};
    sort(order, order + 3, later);
    for_each(order, order + 3, [&](int n) { total += n; });
    twice(y1);
    auto [low, high] = make_pair(1, y1);
    swap(low, high);
    printf("%d", y1);
    cout << greet(names[0], '!', true);
    return total;
  }
};
