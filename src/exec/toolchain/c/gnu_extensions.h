/* What GCC's C++ library has and others lack. libc++ has a __gcd, but for unsigned types only. */
#include <numeric>
namespace std {
template <class T> T jusawi_gcd(T a, T b) { return b == 0 ? a : jusawi_gcd<T>(b, a % b); }
template <class T> T jusawi_lg(T n) { return n < 2 ? 0 : 1 + jusawi_lg<T>(n / 2); }
}
#define __gcd jusawi_gcd
#define __lg jusawi_lg
#if defined(_MSC_VER) && !defined(__clang__)
inline int __builtin_popcountll(unsigned long long n) {
    return n == 0 ? 0 : 1 + __builtin_popcountll(n & (n - 1));
}
inline int __builtin_popcount(unsigned n) { return __builtin_popcountll(n); }
#endif
