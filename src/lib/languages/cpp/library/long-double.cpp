// A judge's `long double` has 64 bits of precision, and this target's has 113. The program's
// arithmetic comes here, and is rounded as the judge's is. `toolchain/compiler.ts` redirects it.

long double chalk::round_to_judge(long double value) {
  if (!std::isfinite(value)) return value;
  constexpr unsigned __int128 unit = 1ULL << 49;
  auto bits = std::bit_cast<unsigned __int128>(value);
  // To the nearest, and from half way to the even.
  bits += unit / 2 - 1 + (bits & unit ? 1 : 0);
  return std::bit_cast<long double>(bits & ~(unit - 1));
}

namespace {

constexpr auto rounded = chalk::round_to_judge;
constexpr long double log_of_two = 0.693147180559945309417232121458176568L;

// This target's library works these two out as `double`s.
long double precise_log(long double value) {
  if (!(value > 0) || std::isinf(value)) return log(double(value));
  int exponent;
  long double fraction = frexpl(value, &exponent);
  if (fraction < 0.7L) fraction *= 2, exponent--;
  long double ratio = (fraction - 1) / (fraction + 1);
  long double sum = 0;
  for (int odd = 47; odd > 0; odd -= 2) sum = sum * ratio * ratio + 1.0L / odd;
  return 2 * ratio * sum + exponent * log_of_two;
}

long double precise_exp(long double value) {
  if (!(fabsl(value) < 12000)) return exp(double(value));
  int exponent = lround(double(value / log_of_two));
  long double rest = value - exponent * log_of_two;
  long double sum = 1;
  for (int term = 26; term > 0; term--) sum = 1 + sum * rest / term;
  return ldexpl(sum, exponent);
}

}  // namespace

#define ROUNDED(name)                     \
  long double __real_##name(long double); \
  long double __wrap_##name(long double value) { return rounded(__real_##name(rounded(value))); }

extern "C" {

long double __addxf3(long double left, long double right) { return rounded(rounded(left) + rounded(right)); }
long double __subxf3(long double left, long double right) { return rounded(rounded(left) - rounded(right)); }
long double __mulxf3(long double left, long double right) { return rounded(rounded(left) * rounded(right)); }
long double __divxf3(long double left, long double right) { return rounded(rounded(left) / rounded(right)); }

long double expl(long double value) { return rounded(precise_exp(rounded(value))); }
long double logl(long double value) { return rounded(precise_log(rounded(value))); }
long double log2l(long double value) { return rounded(precise_log(rounded(value)) / log_of_two); }
long double log10l(long double value) { return rounded(precise_log(rounded(value)) / precise_log(10)); }

long double powl(long double base, long double exponent) {
  if (base == 0 || !std::isfinite(base) || !std::isfinite(exponent)) return pow(double(base), double(exponent));
  if (base < 0 && exponent != floorl(exponent)) return NAN;
  long double power = rounded(precise_exp(rounded(exponent) * precise_log(fabsl(rounded(base)))));
  return base < 0 && fmodl(exponent, 2) != 0 ? -power : power;
}

ROUNDED(sqrtl)
ROUNDED(cbrtl)
ROUNDED(sinl)
ROUNDED(cosl)
ROUNDED(tanl)
ROUNDED(asinl)
ROUNDED(acosl)
ROUNDED(atanl)

}
