// Precompiled, and read before every solution: the standard library, what solutions expect of g++ on Linux,
// and the means to call a method. A solution's macros come later, so they cannot change any of it.

namespace __upsolve {
// Defined after the solution. Where it is false, the library's checks of an index compile to nothing.
inline bool __checking();
[[noreturn]] __attribute__((import_module("upsolve"), import_name("badIndex"))) void __bad_index();
}

#define _LIBCPP___ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(message) (::__upsolve::__checking() ? ::__upsolve::__bad_index() : (void)0)

// Here these would have 32 bits. They are given again below.
#define ulong __upsolve_ulong
#define u_long __upsolve_u_long
#include <sys/types.h>
#undef ulong
#undef u_long

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#include <sys/resource.h>

typedef unsigned long long ulong, u_long;

// A template may name GCC's containers. Only using one is an error.
namespace __gnu_cxx {
template <class...> class rope;
}
namespace __gnu_pbds {
struct null_type;
struct null_mapped_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct ov_tree_tag;
struct pairing_heap_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct thin_heap_tag;
template <class...> class tree_order_statistics_node_update;
template <class...> class null_node_update;
template <class Key, class Mapped, class Less = void, class Tag = void, template <class...> class = null_node_update>
class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
}

// WASI refuses this header. Nothing defines longjmp, so only a jump is an error.
#define _SETJMP_H
typedef long long jmp_buf[25];
extern "C" [[noreturn]] void longjmp(jmp_buf, int);
inline int setjmp(jmp_buf) { return 0; }
#define setjmp setjmp

// The limits are the judge's, and asking for others changes nothing.
typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
enum { RLIMIT_CPU, RLIMIT_FSIZE, RLIMIT_DATA, RLIMIT_STACK, RLIMIT_CORE, RLIMIT_RSS, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)
inline int getrlimit(int, rlimit* limit) { return *limit = {RLIM_INFINITY, RLIM_INFINITY}, 0; }
inline int setrlimit(int, const rlimit*) { return 0; }

namespace std {
template <class T> T __upsolve_gcd(T a, T b) { return b == 0 ? a : __upsolve_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
// This library has a __gcd of its own, which refuses signed numbers.
#define __gcd __upsolve_gcd

namespace __upsolve {
// Stands for the initializer of an array whose length is not constant, which only GCC allows.
template <class T> decltype(nullptr) __fill(T* items, size_t bytes, std::initializer_list<std::type_identity_t<T>> given) {
  for (size_t at = 0; at < bytes / sizeof(T); at++) items[at] = at < given.size() ? given.begin()[at] : T();
  return nullptr;
}

// These are in runtime.cpp.
int __read_int();
double __read_double();
std::string __read_string();
std::vector<std::string> __read_strings();
void* __zeroed(size_t size);
void __answer_number(double value);
void __answer_bool(bool value);
void __answer_string(const std::string& value);

// On the heap, since a solution's members may be far larger than the stack, and zeroed, as solutions assume.
template <class T> T* __create() { return new (__zeroed(sizeof(T))) T; }

template <class T> void __answer(const T& value) {
  if constexpr (std::is_same_v<T, bool>) __answer_bool(value);
  else if constexpr (std::is_convertible_v<T, double>) __answer_number(value);
  else if constexpr (std::is_convertible_v<T, std::string>) __answer_string(value);
}
}
