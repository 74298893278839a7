// All that a program can include. It is compiled once, and comes before every program.
#define _LIBCPP_REMOVE_TRANSITIVE_INCLUDES
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#define _LIBCPP_ENABLE_CXX20_REMOVED_TYPE_TRAITS
#define _WASI_EMULATED_PROCESS_CLOCKS

// No other header may use a vector before this.
#include <vector>
#include "vectors.h"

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
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
// Programs use only the clocks of <chrono>. The rest of it would add megabytes to the download.
#include <__chrono/duration.h>
#include <__chrono/high_resolution_clock.h>
#include <__chrono/steady_clock.h>
#include <__chrono/system_clock.h>
#include <__chrono/time_point.h>

#include "hooks.h"

#include "atcoder/math.h"
#include "atcoder/modint.h"
#include "atcoder/structures.h"
#include "gnu.h"
#include "judge.h"
#include "leetcode.h"
#include "probes.h"
#include "sort.h"
