// The 64-bit hashes that g++ gives. They decide the order of an unordered container.

namespace chalk {

// Appleby's MurmurHash64A. The default seed is that of GNU's library.
uint64_t hash_bytes(const void* bytes, size_t length, uint64_t seed = 0xc70f6907);

}  // namespace chalk

namespace std {

// A pointer is all that is often left to this, and its hash changes from run to run on a judge.
template <class T> struct hash : libcpp_hash<T> {};

template <class T> requires(__is_integral(T) || __is_enum(T)) struct hash<T> {
  uint64_t operator()(T value) const { return uint64_t(value); }
};

template <class T> requires(__is_same(T, float) || __is_same(T, double)) struct hash<T> {
  uint64_t operator()(T value) const { return value == 0 ? 0 : chalk::hash_bytes(&value, sizeof value); }
};

template <class T> requires(__is_same(T, string) || __is_same(T, string_view)) struct hash<T> {
  uint64_t operator()(const T& text) const { return chalk::hash_bytes(text.data(), text.size()); }
};

template <size_t N> struct hash<bitset<N>> {
  uint64_t operator()(const bitset<N>& bits) const { return chalk::hash_bytes(&bits, (N + 7) / 8); }
};

// The whole words of 64 bits are hashed first, and are the seed for the rest.
template <class Allocator> struct hash<vector<bool, Allocator>> {
  uint64_t operator()(const vector<bool, Allocator>& bits) const {
    string bytes((bits.size() + 7) / 8, 0);
    for (size_t place = 0; place < bits.size(); place++) bytes[place / 8] |= bits[place] << place % 8;
    const size_t in_words = bits.size() / 64 * 8;
    if (in_words == 0) return bits.empty() ? 0 : chalk::hash_bytes(bytes.data(), bytes.size());
    const uint64_t of_words = chalk::hash_bytes(bytes.data(), in_words);
    if (bits.size() % 64 == 0) return of_words;
    return chalk::hash_bytes(bytes.data() + in_words, bytes.size() - in_words, of_words);
  }
};

}  // namespace std
