// A heap that leaves equal items where g++'s does, as a program may print a choice among ties.
//
// The functions in `std` here, in `sort.h` and in `random.h` have the names of the library's inner
// ones. Being constrained they win over those, for `priority_queue` and `ranges::` too.

namespace chalk {

// The item at `place` goes up past its smaller ancestors, as far as `top`.
template <class It, class Less> constexpr void rise(It first, int place, int top, Less& less) {
  for (; place > top && less(first[(place - 1) / 2], first[place]); place = (place - 1) / 2)
    std::ranges::iter_swap(first + place, first + (place - 1) / 2);
}

// The item at `top` leaves a hole, which sinks along the larger children. The item rises from there.
template <class It, class Less> constexpr void sink(It first, int length, int top, Less& less) {
  std::iter_value_t<It> item = std::ranges::iter_move(first + top);
  int hole = top;
  for (int child = 2 * hole + 1; child < length; child = 2 * hole + 1) {
    if (child + 1 < length && !less(first[child + 1], first[child])) child++;
    first[hole] = std::ranges::iter_move(first + child);
    hole = child;
  }
  first[hole] = std::move(item);
  chalk::rise(first, hole, top, less);
}

template <class It, class Less> constexpr void make_heap_of(It first, int length, Less& less) {
  for (int parent = length / 2 - 1; parent >= 0; parent--) chalk::sink(first, length, parent, less);
}

// Takes the top of the heap to `place`, and the item that was there into the heap.
template <class It, class Less> constexpr void exchange_top(It first, int length, It place, Less& less) {
  std::ranges::iter_swap(first, place);
  chalk::sink(first, length, 0, less);
}

template <class It, class Less> constexpr void sort_heap_of(It first, int length, Less& less) {
  while (--length > 0) chalk::exchange_top(first, length, first + length, less);
}

}  // namespace chalk

namespace std {

template <class Policy, class Less, class It> requires true
constexpr void __make_heap(It first, It last, Less&& less) {
  chalk::make_heap_of(first, last - first, less);
}

template <class Policy, class Less, class It> requires true
constexpr void __pop_heap(It first, It last, Less& less, typename iterator_traits<It>::difference_type length) {
  if (length > 1) chalk::exchange_top(first, length - 1, last - 1, less);
}

template <class Policy, bool has_both_children, class Less, class It> requires true
constexpr void __sift_down(It first, Less&& less, __iterator_difference_type<It> length, __iterator_difference_type<It> top) {
  chalk::sink(first, length, top, less);
}

}  // namespace std
