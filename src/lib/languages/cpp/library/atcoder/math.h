// The arithmetic of the AtCoder Library, written from its documented interface.

namespace atcoder {

constexpr long long pow_mod(long long base, long long exponent, int modulus) {
  long long power = 1 % modulus;
  base = (base % modulus + modulus) % modulus;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2) power = power * base % modulus;
    base = base * base % modulus;
  }
  return power;
}

constexpr long long inv_mod(long long value, long long modulus) {
  // Euclid's algorithm. Each remainder equals its factor times `value`, modulo `modulus`.
  long long remainder = modulus;
  long long factor = 0;
  long long next_remainder = (value % modulus + modulus) % modulus;
  long long next_factor = 1;
  while (next_remainder != 0) {
    long long quotient = remainder / next_remainder;
    remainder = std::exchange(next_remainder, remainder - quotient * next_remainder);
    factor = std::exchange(next_factor, factor - quotient * next_factor);
  }
  if (remainder != 1) chalk::hook::failed("assertion", "the number has an inverse", 0);
  return factor < 0 ? factor + modulus : factor;
}

}  // namespace atcoder
