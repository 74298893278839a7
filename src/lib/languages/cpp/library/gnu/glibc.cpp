// The functions of C whose results differ between this target's library and a judge's glibc.

// The numbers that glibc's `rand` will give, of which each is the sum of two earlier ones.
struct Random {
  unsigned numbers[31];
  int next = 3;

  explicit Random(unsigned seed) {
    long long number = seed ? int(seed) : 1;
    for (unsigned& slot : numbers) {
      slot = number;
      number = (16807 * number % INT_MAX + INT_MAX) % INT_MAX;
    }
    for (int skipped = 0; skipped < 310; skipped++) draw();
  }

  int draw() {
    unsigned sum = numbers[next] += numbers[(next + 28) % 31];
    next = (next + 1) % 31;
    return sum >> 1;
  }
};

static Random& random_numbers() {
  static Random numbers(1);
  return numbers;
}

// A merge sort, so equal items keep their order.
static void merge_sort(char* first, size_t count, size_t size, int (*compare)(const void*, const void*), char* spare) {
  if (count < 2) return;
  char* const middle = first + count / 2 * size;
  char* const last = first + count * size;
  merge_sort(first, count / 2, size, compare, spare);
  merge_sort(middle, count - count / 2, size, compare, spare);
  char* left = first;
  char* right = middle;
  for (char* place = spare; left != middle || right != last; place += size) {
    char*& source = right == last || (left != middle && compare(left, right) <= 0) ? left : right;
    memcpy(place, source, size);
    source += size;
  }
  memcpy(first, spare, count * size);
}

// For "yes" glibc gives a bit of its table, which shows in `count += isupper(c)`.
#define CLASSIFIER(name, bit) \
  int __real_##name(int);     \
  int __wrap_##name(int character) { return __real_##name(character) ? 1 << bit : 0; }

extern "C" {

int rand() { return random_numbers().draw(); }
void srand(unsigned seed) { random_numbers() = Random(seed); }
long random() { return rand(); }
void srandom(unsigned seed) { srand(seed); }

void qsort(void* first, size_t count, size_t size, int (*compare)(const void*, const void*)) {
  std::string spare(count * size, 0);
  merge_sort(static_cast<char*>(first), count, size, compare, spare.data());
}

CLASSIFIER(iscntrl, 1)
CLASSIFIER(ispunct, 2)
CLASSIFIER(isalnum, 3)
CLASSIFIER(isupper, 8)
CLASSIFIER(islower, 9)
CLASSIFIER(isalpha, 10)
CLASSIFIER(isxdigit, 12)
CLASSIFIER(isspace, 13)
CLASSIFIER(isprint, 14)
CLASSIFIER(isgraph, 15)

}
