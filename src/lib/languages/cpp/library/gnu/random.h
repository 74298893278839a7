// From the same seed, the same numbers and the same shuffles as g++ gives.

// These engines give numbers of 64 bits on a judge, which shows in `engine() * engine()`.
#include <__random/is_seed_sequence.h>
#define uint_fast32_t uint64_t
#include <__random/linear_congruential_engine.h>
#include <__random/mersenne_twister_engine.h>
#undef uint_fast32_t

#define uniform_int_distribution libcpp_uniform_int_distribution
#include <__random/uniform_int_distribution.h>
#undef uniform_int_distribution

namespace chalk {

// Lemire's method, for an engine that gives every number of its `bits`.
template <class Engine> uint64_t draw_by_product(Engine& engine, uint64_t count, int bits) {
  const unsigned __int128 whole = static_cast<unsigned __int128>(1) << bits;
  for (;;) {
    unsigned __int128 product = static_cast<unsigned __int128>(engine()) * count;
    uint64_t rest = product & (whole - 1);
    if (rest >= count || rest >= whole % count) return product >> bits;
  }
}

// A number from 0 to `most`.
template <class Engine> uint64_t draw_up_to(Engine& engine, uint64_t most) {
  constexpr uint64_t span = Engine::max() - Engine::min();
  if (most == span) return engine() - Engine::min();
  while (most > span) {
    uint64_t upper = (span + 1) * chalk::draw_up_to(engine, most / (span + 1));
    uint64_t number = upper + (engine() - Engine::min());
    if (upper <= number && number <= most) return number;
  }
  if (span == UINT32_MAX || span == UINT64_MAX)
    return chalk::draw_by_product(engine, most + 1, __builtin_popcountll(span));
  for (;;) {
    uint64_t number = (engine() - Engine::min()) / (span / (most + 1));
    if (number <= most) return number;
  }
}

}  // namespace chalk

namespace std {

using default_random_engine = minstd_rand0;

template <class T = int> struct uniform_int_distribution : libcpp_uniform_int_distribution<T> {
  using libcpp_uniform_int_distribution<T>::libcpp_uniform_int_distribution;

  template <class Engine> T operator()(Engine& engine) { return (*this)(engine, this->param()); }

  template <class Engine>
  T operator()(Engine& engine, const typename libcpp_uniform_int_distribution<T>::param_type& ends) {
    return ends.a() + chalk::draw_up_to(engine, uint64_t(ends.b()) - uint64_t(ends.a()));
  }
};
template <class T> uniform_int_distribution(T, T) -> uniform_int_distribution<T>;

template <class Policy, class It, class End, class Engine> requires true
It __shuffle(It first, End end, Engine&& engine) {
  const It last = ranges::next(first, end);
  const uint64_t length = last - first;
  if (length == 0) return last;
  // One draw serves two items, if the engine's numbers are large enough.
  const bool is_paired = (engine.max() - engine.min()) / length >= length;
  for (uint64_t next = 1; next < length;) {
    auto swap_next_with = [&](int place) { ranges::iter_swap(first + int(next++), first + place); };
    if (is_paired && (length - next) % 2 == 0) {
      const uint64_t second_choices = next + 2;
      const uint64_t both = chalk::draw_up_to(engine, (next + 1) * second_choices - 1);
      swap_next_with(both / second_choices);
      swap_next_with(both % second_choices);
    } else swap_next_with(chalk::draw_up_to(engine, next));
  }
  return last;
}

template <class It, class Draw> void random_shuffle(It first, It last, Draw&& draw_below) {
  for (int next = 1; next < last - first; next++) ranges::iter_swap(first + next, first + int(draw_below(next + 1)));
}

template <class It> void random_shuffle(It first, It last) {
  std::random_shuffle(first, last, [](int count) { return rand() % count; });
}

}  // namespace std
