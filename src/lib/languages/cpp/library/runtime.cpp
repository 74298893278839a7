// Linked into every program: its memory and its failures.
#include <unistd.h>

namespace hook = chalk::hook;

void* chalk::untouched_memory(unsigned bytes) {
  constexpr unsigned page = 1 << 16;
  // Fresh pages hold zeros already, and cost nothing until they are used.
  void* memory = bytes < page ? calloc(bytes + 1, 1) : sbrk((bytes / page + 1) * page);
  if (!memory || memory == (void*)-1) hook::failed("memory", "", 0);
  return memory;
}

void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  char message[200];
  va_list values;
  va_start(values, format);
  vsnprintf(message, sizeof message, format, values);
  hook::failed("exception", message, 0);
}

struct NumberType {
  short kind;
  // A decimal's width, or the logarithm of an integer's width and then a bit for its sign.
  short details;

  int bits() const { return 1 << (details >> 1); }
  bool is_signed() const { return details & 1; }
};

// What the compiler's check knows of a place where a decimal becomes an integer.
struct Conversion {
  const char* file;
  int line;
  int column;
  NumberType* from;
  NumberType* to;

  bool is_negative(void* handle) const {
    if (from->details == 32) return std::bit_cast<float>(handle) < 0;
    return from->details == 64 ? *(double*)handle < 0 : *(long double*)handle < 0;
  }
};

// What the other checks know of a place in the program, and of the integers there.
struct Check {
  const char* file;
  int line;
  int column;
  NumberType* integer;

  int own_line() const { return strstr(file, "main.cpp") ? line : 0; }
  int bits() const { return integer->bits(); }

  // A value that fits a pointer is passed in place of one.
  __int128 value_of(void* handle) const {
    if (bits() <= 32) return (int)handle;
    return bits() == 64 ? *(long long*)handle : *(__int128*)handle;
  }

  void report(char sign, __int128 left, void* right_handle) const {
    __int128 right = value_of(right_handle);
    hook::overflowed(own_line(), sign, bits(), &left, &right);
  }
};

extern "C" {

int chalk_line;

// A program may end with `system("pause")`.
int system(const char*) { return -1; }

void* __real_sbrk(intptr_t bytes);

// The linker puts this at the end of the memory that a program starts with.
extern char __heap_end;
// No memory from here up has been used. `run/process.ts` clears what is below for the next input.
char* chalk_heap_top = &__heap_end;

// Each growth of the memory takes the browser long, so it grows in large steps.
void* __wrap_sbrk(intptr_t bytes) {
  constexpr intptr_t least_growth = 1 << 24;
  char*& top = chalk_heap_top;
  intptr_t missing = bytes - ((char*)__real_sbrk(0) - top);
  if (bytes < 0 || (missing > 0 && __real_sbrk(std::max(missing, least_growth)) == (void*)-1)) return (void*)-1;
  top += bytes;
  return top - bytes;
}

void* __real_malloc(size_t bytes);
void __real_free(void* block);

void* __wrap_malloc(size_t bytes) {
  void* block = __real_malloc(bytes);
  if (!block) hook::failed("memory", "", 0);
  hook::allocated(block, bytes);
  return block;
}

void* __wrap_calloc(size_t count, size_t size) { return memset(__wrap_malloc(count * size), 0, count * size); }

void __wrap_free(void* block) {
  hook::freed(block);
  __real_free(block);
}

void __assert_fail(const char*, const char*, int line, const char*) {
  hook::failed("assertion", "", line);
}

void __ubsan_handle_add_overflow(Check* check, void* left, void* right) { check->report('+', check->value_of(left), right); }
void __ubsan_handle_sub_overflow(Check* check, void* left, void* right) { check->report('-', check->value_of(left), right); }
void __ubsan_handle_mul_overflow(Check* check, void* left, void* right) { check->report('*', check->value_of(left), right); }
void __ubsan_handle_negate_overflow(Check* check, void* value) { check->report('-', 0, value); }

void __ubsan_handle_divrem_overflow(Check* check, void*, void* divisor) {
  hook::failed(check->value_of(divisor) == 0 ? "division" : "quotient", "", check->own_line());
}

// A decimal becomes an integer that it does not fit. `judge/constants.ts` says when g++ does the same.
void __ubsan_handle_float_cast_overflow(Conversion* check, void* decimal) {
  const bool gives_the_least = check->is_negative(decimal) && check->to->is_signed() && check->to->bits() >= 32;
  const int* line = chalk_lines_with_huge_constants;
  while (*line != 0 && *line != check->line) line++;
  if (*line == 0 && !gives_the_least) hook::failed("conversion", "", check->line);
}

void __ubsan_handle_type_mismatch_v1(Check* check, void*) { hook::failed("null", "", check->own_line()); }

}
