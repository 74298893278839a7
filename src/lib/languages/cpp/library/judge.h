// What makes a program behave here as it does on a 64-bit judge. `judge/` puts the calls in.

// The line of the statement that is running, which is read if the program fails.
extern "C" int chalk_line;
// Each program ends with this list, and the list with a 0.
extern "C" const int chalk_lines_with_huge_constants[];

namespace chalk {

// Goes back to the caller's line at the end of a call.
struct CallersLine {
  int line = chalk_line;
  ~CallersLine() { chalk_line = line; }
};

// The turns of loops and the calls that are left until the time is checked.
inline int fuel = 1;
// Once the log is full, the program runs on at its own speed.
inline bool is_logging = true;

long double round_to_judge(long double value);

// Gives a value that the library made the type that it has on a judge. The program's own `long` is
// `long long` by now, so any other `long` is a size or a distance.
template <class T> constexpr auto wide(T value) {
  if constexpr (__is_same(T, unsigned long)) return value == ~0UL ? ~0ULL : value + 0ULL;
  else if constexpr (__is_same(T, long)) return value + 0LL;
  else if constexpr (!__is_same(T, long double)) return value;
  else if consteval {
    // Veltkamp's split keeps the upper 64 of the 113 bits.
    long double scaled = value * (0x1p49L + 1);
    return scaled - (scaled - value);
  } else {
    return round_to_judge(value);
  }
}

// An argument that is worked out early. A `const` one is copied, as it may refer to a temporary.
template <class T> constexpr T held(T&& value) { return static_cast<T&&>(value); }
template <class T> constexpr std::decay_t<const T&> held(const T& value) { return value; }

// A value that depends on this is not worked out while the program is compiled.
inline void at_run_time() {}

void* untouched_memory(unsigned bytes);

// A large global variable refers to memory that is never written unless the program does so.
// Otherwise the compiler would write out all its zeros.
struct Untouched {
  template <class T> operator T&() const {
    struct Box { T value; };
    return (new (untouched_memory(sizeof(T))) Box)->value;
  }
};

// Gives zeros to an array of run-time length, as `= {}` does with g++.
template <class T> void zero(T* first, unsigned bytes) {
  if constexpr (__is_trivially_copyable(T)) memset((void*)first, 0, bytes);
}

}  // namespace chalk

#undef LONG_MAX
#undef LONG_MIN
#undef ULONG_MAX
#undef SIZE_MAX
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN
#define ULONG_MAX ULLONG_MAX
#define SIZE_MAX ULLONG_MAX

// Every file that a program opens is its input or its output.
namespace std {
inline FILE* same_stream(const char*, const char*, FILE* stream) { return stream; }

template <class Stream, auto& standard> struct standard_file : Stream {
  template <class... Name> standard_file(const Name&...) : Stream(standard.rdbuf()) {}
  template <class... Name> void open(const Name&...) {}
  bool is_open() const { return true; }
  void close() {}
};
template <> struct basic_ifstream<char> : standard_file<istream, cin> { using standard_file::standard_file; };
template <> struct basic_ofstream<char> : standard_file<ostream, cout> { using standard_file::standard_file; };
}  // namespace std
using std::same_stream;
#define freopen same_stream
