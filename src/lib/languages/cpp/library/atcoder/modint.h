// The AtCoder Library's `modint`, written from its documented interface.

namespace chalk {
template <class T> void field(const char* name, const T& value);
}

namespace atcoder {

// `Number` is the class that is built on this one, and has the modulus.
template <class Number> class modint_base {
  unsigned residue = 0;

  constexpr Number& become(unsigned long long value) {
    residue = value % Number::mod();
    return static_cast<Number&>(*this);
  }

 public:
  constexpr modint_base() = default;
  template <class T> requires(__is_integral(T)) constexpr modint_base(T value) {
    long long rest = value % static_cast<long long>(Number::mod());
    residue = rest < 0 ? rest + Number::mod() : rest;
  }
  static constexpr Number raw(int value) { return value; }
  constexpr int val() const { return residue; }
  void chalk_fields() const { chalk::field("", residue); }

  constexpr Number pow(long long exponent) const { return pow_mod(residue, exponent, Number::mod()); }
  constexpr Number inv() const { return inv_mod(residue, Number::mod()); }

  constexpr Number& operator+=(const Number& other) { return become(0ULL + residue + other.residue); }
  constexpr Number& operator-=(const Number& other) { return become(0ULL + residue + Number::mod() - other.residue); }
  constexpr Number& operator*=(const Number& other) { return become(1ULL * residue * other.residue); }
  constexpr Number& operator/=(const Number& other) { return *this *= other.inv(); }
  constexpr Number& operator++() { return *this += 1; }
  constexpr Number& operator--() { return *this -= 1; }
  constexpr Number operator++(int) { return ++*this - 1; }
  constexpr Number operator--(int) { return --*this + 1; }
  constexpr Number operator+() const { return residue; }
  constexpr Number operator-() const { return -val(); }

  friend constexpr Number operator+(Number left, const Number& right) { return left += right; }
  friend constexpr Number operator-(Number left, const Number& right) { return left -= right; }
  friend constexpr Number operator*(Number left, const Number& right) { return left *= right; }
  friend constexpr Number operator/(Number left, const Number& right) { return left /= right; }
  friend constexpr bool operator==(const Number& left, const Number& right) { return left.val() == right.val(); }
  friend constexpr bool operator!=(const Number& left, const Number& right) { return left.val() != right.val(); }
};

template <int modulus, void* = nullptr> struct static_modint : modint_base<static_modint<modulus>> {
  using modint_base<static_modint>::modint_base;
  static constexpr int mod() { return modulus; }
};

template <int id> struct dynamic_modint : modint_base<dynamic_modint<id>> {
  using modint_base<dynamic_modint>::modint_base;
  static int mod() { return modulus; }
  static void set_mod(int value) { modulus = value; }

 private:
  static inline int modulus = 998244353;
};

using modint998244353 = static_modint<998244353>;
using modint1000000007 = static_modint<1000000007>;
using modint = dynamic_modint<-1>;

}  // namespace atcoder
