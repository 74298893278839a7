// All that a program can include. It is compiled once, and comes before every program.
#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
#define _WASI_EMULATED_PROCESS_CLOCKS

// These are left out. The first three would pick other items than g++'s do.
#define _LIBCPP___ALGORITHM_RANGES_PARTIAL_SORT_COPY_H
#define _LIBCPP___ALGORITHM_SAMPLE_H
#define _LIBCPP___ALGORITHM_RANGES_SAMPLE_H
#define _LIBCPP___FUNCTIONAL_BOYER_MOORE_SEARCHER_H

// These get other names, so that `gnu/` can have theirs.
#define hash libcpp_hash
#define multimap libcpp_multimap
#define multiset libcpp_multiset

// A judge's `long double` is this precise.
#undef __LDBL_DIG__
#undef __LDBL_EPSILON__
#undef __LDBL_MANT_DIG__
#define __LDBL_DIG__ 18
#define __LDBL_EPSILON__ 0x1p-63L
#define __LDBL_MANT_DIG__ 64

#include "gnu/comparing.h"

// No other header may use a vector before this.
#include <vector>
#include "vectors.h"

// These must be declared before <algorithm>, which calls them.
#include <cstdlib>
#include <iterator>
#include "gnu/heap.h"
#include "gnu/random.h"
#include "gnu/sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <valarray>
#include <variant>
// Programs use only the clocks of <chrono>. The rest of it would add megabytes to the download.
#include <__chrono/duration.h>
#include <__chrono/high_resolution_clock.h>
#include <__chrono/steady_clock.h>
#include <__chrono/system_clock.h>
#include <__chrono/time_point.h>
// The other distributions of <random> would give other numbers than g++'s do.
#include <__random/bernoulli_distribution.h>
#include <__random/random_device.h>
#include <__random/seed_seq.h>
#include <__random/uniform_real_distribution.h>

#undef hash
#undef multimap
#undef multiset

#include "hooks.h"

#include "gnu/hash.h"
#include "gnu/hash-table.h"
#include "gnu/containers.h"
#include "gnu/names.h"

#include "atcoder/math.h"
#include "atcoder/modint.h"
#include "atcoder/structures.h"
#include "judge.h"
#include "leetcode.h"
#include "probes.h"
