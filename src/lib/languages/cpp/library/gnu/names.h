// The names of GNU's library that contest programs use, and that this library lacks.

namespace std {

template <class T> constexpr T gnu_gcd(T first, T second) {
  while (second != 0) {
    T rest = first % second;
    first = second;
    second = rest;
  }
  return first;
}

template <class T> constexpr T __lg(T value) { return 63 - __builtin_clzll(value); }

// C++20 dropped this, which `cin >> (text + 1)` needs.
template <class P> requires __is_same(__remove_cvref(P), char*)
istream& operator>>(istream& input, P&& text) {
  string word;
  if (input >> word) strcpy(text, word.c_str());
  return input;
}

// If one text begins with the other, g++ gives the difference of their lengths.
template <> constexpr int string::compare(const string& other) const noexcept {
  const int difference = traits_type::compare(data(), other.data(), std::min(size(), other.size()));
  return difference != 0 ? difference : int(size()) - int(other.size());
}

}  // namespace std

// This library has a `__gcd` of its own, for unsigned numbers only.
#define __gcd gnu_gcd

namespace __gnu_cxx {}

// Templates name these in aliases that most programs never use. One that is used is refused.
namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
template <class...> struct tree_order_statistics_node_update;
template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = tree_order_statistics_node_update>
class tree;
template <class Key, class Mapped, class... Options> class gp_hash_table;
template <class Key, class Mapped, class... Options> class cc_hash_table;
}  // namespace __gnu_pbds
