// How algorithms compare by default. With g++ a program's `operator<` need not be `const`.

#define __less libcpp_less
#define __equal_to libcpp_equal_to
#include <__algorithm/comp.h>
#undef __less
#undef __equal_to

namespace std {

template <class = void, class = void> struct __less {
  template <class A, class B> constexpr bool operator()(A&& a, B&& b) const { return a < b; }
};

struct __equal_to {
  template <class A, class B> constexpr bool operator()(A&& a, B&& b) const { return a == b; }
};

}  // namespace std
