// A `sort` that leaves equal items in the order in which g++ leaves them, as programs that print a
// choice among ties depend on it. Being constrained, these win over the library's own.

namespace chalk {

template <class It, class Less> constexpr It median_of(It a, It b, It c, Less& less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

// Quicksort, down to pieces of 16 items. A piece that is split too often is left to a heap.
template <class It, class Less> constexpr void sort_roughly(It first, It last, int splits_left, Less& less) {
  while (last - first > 16) {
    if (splits_left-- == 0) {
      std::make_heap(first, last, less);
      std::sort_heap(first, last, less);
      return;
    }
    std::iter_swap(first, median_of(first + 1, first + (last - first) / 2, last - 1, less));
    It left = first + 1;
    for (It right = last;; ++left) {
      while (less(*left, *first)) ++left;
      do --right;
      while (less(*first, *right));
      if (!(left < right)) break;
      std::iter_swap(left, right);
    }
    sort_roughly(left, last, splits_left, less);
    last = left;
  }
}

}  // namespace chalk

namespace std {

template <class It, class Less> requires true constexpr void sort(It first, It last, Less less) {
  if (first == last) return;
  chalk::sort_roughly(first, last, 2 * __lg(last - first), less);
  for (It next = first + 1; next != last; ++next) {
    typename iterator_traits<It>::value_type item = std::move(*next);
    It hole = next;
    for (; hole != first && less(item, *(hole - 1)); --hole) *hole = std::move(*(hole - 1));
    *hole = std::move(item);
  }
}

template <class It> requires true constexpr void sort(It first, It last) {
  std::sort(first, last, less<>());
}

}  // namespace std
