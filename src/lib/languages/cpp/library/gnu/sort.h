// `sort`, `partial_sort` and `nth_element`, which leave equal items where g++ leaves them.

namespace chalk {

template <class It, class Less> constexpr It median_of(It a, It b, It c, Less& less) {
  if (less(*a, *b)) return less(*b, *c) ? b : less(*a, *c) ? c : a;
  return less(*a, *c) ? a : less(*b, *c) ? c : b;
}

// Parts the items into small ones and large ones, and returns where the large ones start.
template <class It, class Less> constexpr It split(It first, It last, Less& less) {
  std::ranges::iter_swap(first, chalk::median_of(first + 1, first + (last - first) / 2, last - 1, less));
  for (It left = first + 1, right = last;; ++left) {
    while (less(*left, *first)) ++left;
    do --right;
    while (less(*first, *right));
    if (!(left < right)) return left;
    std::ranges::iter_swap(left, right);
  }
}

// Items that are split more often than this are left to a heap.
constexpr int most_splits(unsigned length) { return 2 * (31 - __builtin_clz(length)); }

// Quicksort, down to pieces of 16 items.
template <class It, class Less> constexpr void sort_roughly(It first, It last, int splits_left, Less& less) {
  while (last - first > 16) {
    if (splits_left-- == 0) {
      chalk::make_heap_of(first, last - first, less);
      chalk::sort_heap_of(first, last - first, less);
      return;
    }
    It middle = chalk::split(first, last, less);
    chalk::sort_roughly(middle, last, splits_left, less);
    last = middle;
  }
}

template <class It, class Less> constexpr void sort_by_insertion(It first, It last, Less& less) {
  for (It next = first + 1; next < last; ++next) {
    // These are g++'s comparisons, which matters if `less` counts them or is `<=`.
    const bool is_least = next - first < 16 && less(*next, *first);
    std::iter_value_t<It> item = std::ranges::iter_move(next);
    It hole = next;
    for (; hole != first && (is_least || less(item, *(hole - 1))); --hole) *hole = std::ranges::iter_move(hole - 1);
    *hole = std::move(item);
  }
}

// Makes a heap of the least items, before `middle`.
template <class It, class Less> constexpr void gather_least(It first, It middle, It last, Less& less) {
  chalk::make_heap_of(first, middle - first, less);
  for (It next = middle; next != last; ++next)
    if (less(*next, *first)) chalk::exchange_top(first, middle - first, next, less);
}

// The same, in the way of `ranges::partial_sort`.
template <class It, class Less> constexpr void gather_least_of_range(It first, It middle, It last, Less& less) {
  chalk::make_heap_of(first, middle - first, less);
  for (It next = middle; first != middle && next != last; ++next) {
    if (!less(*next, *first)) continue;
    if (middle - first > 1) chalk::exchange_top(first, middle - first - 1, middle - 1, less);
    std::ranges::iter_swap(middle - 1, next);
    chalk::rise(first, middle - first - 1, 0, less);
  }
}

}  // namespace chalk

namespace std {

template <class Policy, class It, class Less> requires true
constexpr void __sort_impl(It first, It last, Less& less) {
  if (first == last) return;
  chalk::sort_roughly(first, last, chalk::most_splits(last - first), less);
  chalk::sort_by_insertion(first, last, less);
}

template <class Policy, class Less, class It, class End> requires true
constexpr It __partial_sort(It first, It middle, End end, Less& less) {
  const It last = ranges::next(middle, end);
  if constexpr (__is_same(Policy, _RangeAlgPolicy)) chalk::gather_least_of_range(first, middle, last, less);
  else chalk::gather_least(first, middle, last, less);
  chalk::sort_heap_of(first, middle - first, less);
  return last;
}

template <class Policy, class It, class Less> requires true
constexpr void __nth_element_impl(It first, It nth, It last, Less& less) {
  if (nth == last) return;
  for (int splits_left = chalk::most_splits(last - first); last - first > 3; splits_left--) {
    if (splits_left == 0) {
      chalk::gather_least(first, nth + 1, last, less);
      ranges::iter_swap(first, nth);
      return;
    }
    It middle = chalk::split(first, last, less);
    (middle <= nth ? first : last) = middle;
  }
  chalk::sort_by_insertion(first, last, less);
}

}  // namespace std
