// Programs are not optimised, so the library would make several calls to fill each cell of a vector,
// and as many to free it. For vectors of numbers, these do the same in one plain loop.

#define CHALK_QUICK_VECTOR(T)                                                                   \
  template <> constexpr void std::vector<T>::__base_destruct_at_end(T* last) noexcept {         \
    __end_ = last;                                                                              \
  }                                                                                             \
  template <> constexpr void std::vector<T>::__construct_at_end(size_t count, const T& value) { \
    for (T* last = __end_ + count; __end_ != last; __end_++) {                                  \
      if consteval { std::construct_at(__end_, value); }                                        \
      else { *__end_ = value; }                                                                 \
    }                                                                                           \
  }                                                                                             \
  template <> constexpr void std::vector<T>::__construct_at_end(size_t count) {                 \
    __construct_at_end(count, 0);                                                               \
  }

CHALK_QUICK_VECTOR(int)
CHALK_QUICK_VECTOR(long long)
CHALK_QUICK_VECTOR(unsigned long long)
CHALK_QUICK_VECTOR(double)
CHALK_QUICK_VECTOR(char)
