// The functions on `double` whose last bit differs between this target's library and glibc, which
// shows in `int(cbrt(n))` or in 17 printed digits.

// glibc nearly always gives the nearest `double` for these, as working in 113 bits does.
// The linker crashes on a `__real_` function that nothing names plainly, hence the pointer.
#define NEAREST(name)                                      \
  long double __real_##name##l(long double);               \
  long double (*chalk_linked_##name)(long double) = name##l; \
  double name(double value) { return __real_##name##l(value); }

extern "C" {

NEAREST(sin)
NEAREST(cos)
NEAREST(tan)
NEAREST(asin)
NEAREST(acos)
NEAREST(atan)

double atan2(double y, double x) { return atan2l(y, x); }
double hypot(double x, double y) { return hypotl(x, y); }

// A first guess from a polynomial, and one step of Halley's method. The coefficients are glibc's.
double cbrt(double value) {
  if (value == 0 || !std::isfinite(value)) return value;
  constexpr double coefficients[] = {-0.145263899385486377, 0.784932344976639262, -1.83469277483613086, 2.44693122563534430,
                                     -2.11499494167371287,  1.50819193781584896,  0.354895765043919860};
  constexpr double roots_of_powers[] = {1, 1.2599210498948731648, 1.5874010519681994748};
  int exponent;
  const double fraction = frexp(fabs(value), &exponent);
  double guess = 0;
  for (double coefficient : coefficients) guess = guess * fraction + coefficient;
  const double cube = guess * guess * guess;
  const double root = guess * (cube + 2 * fraction) / (2 * cube + fraction);
  const double scale = exponent >= 0 ? roots_of_powers[exponent % 3] : 1 / roots_of_powers[-exponent % 3];
  return copysign(ldexp(root * scale, exponent / 3), value);
}

// The logarithm of 2 is added in two parts, as glibc adds it.
double log10(double value) {
  if (!(value > 0) || std::isinf(value)) return log(value);
  const int exponent = ilogb(value) + (value < 1);
  const double small_parts = exponent * 3.69423907715893078616e-13 + 0.434294481903251816668 * log(ldexp(value, -exponent));
  return small_parts + exponent * 0.301029995663611771306;
}

}
