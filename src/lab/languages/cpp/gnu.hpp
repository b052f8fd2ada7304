// GCC's `__gcd` and `__lg` for libc++, which has none or other ones.
#include <numeric>
#ifdef _LIBCPP_VERSION
#define __gcd judge_gcd
#define __lg judge_lg
namespace std {
template <class Number>
constexpr Number judge_gcd(Number left, Number right) {
    return right == 0 ? left : judge_gcd<Number>(right, left % right);
}
constexpr int judge_lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
}  // namespace std
#endif
