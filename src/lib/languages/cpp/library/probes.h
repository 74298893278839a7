// What a traced program calls. Each probe tells a hook where a value is, and hands the value on.

namespace chalk {

// `run/heap/value-types.ts` has the same list.
enum class Kind {
  opaque, signed_integer, unsigned_integer, truth, character, floating, text, pointer, record,
  bit_reference, bitset, array, vector, bit_vector, deque, dict, set,
};

struct Type {
  Kind kind;
  unsigned size;
  // The length of an array or a bitset.
  unsigned count = 0;
  const Type* element = nullptr;
  const Type* key = nullptr;
  // Calls `hook::field` for each field of a record, and `hook::item` for each item of the rest.
  void (*visit)(const void*) = nullptr;
  unsigned (*length)(const void*) = nullptr;
  // The address of one item of a text or a deque.
  const void* (*locate)(const void*, unsigned) = nullptr;
};

template <class T> constexpr Type describe();
template <class T> inline constexpr Type type_of = describe<T>();
template <class T> inline constexpr const Type* type = &type_of<__remove_cvref(T)>;

template <class T> void field(const char* name, const T& value) {
  hook::field(name, &value, type<T>);
}

template <class T> constexpr Kind library_kind = Kind::opaque;
template <class T, size_t N> constexpr Kind library_kind<std::array<T, N>> = Kind::array;
template <class T> constexpr Kind library_kind<std::vector<T>> = Kind::vector;
template <> inline constexpr Kind library_kind<std::vector<bool>> = Kind::bit_vector;
template <class C> constexpr Kind library_kind<std::__bit_reference<C>> = Kind::bit_reference;
template <class C> constexpr Kind library_kind<std::__bit_const_reference<C>> = Kind::bit_reference;
template <size_t N> constexpr Kind library_kind<std::bitset<N>> = Kind::bitset;
template <> inline constexpr Kind library_kind<std::string> = Kind::text;
template <> inline constexpr Kind library_kind<std::string_view> = Kind::text;
template <class T> constexpr Kind library_kind<std::__wrap_iter<T*>> = Kind::pointer;
template <class T> constexpr Kind library_kind<std::deque<T>> = Kind::deque;
template <class... T> constexpr Kind library_kind<std::pair<T...>> = Kind::record;
template <class... T> constexpr Kind library_kind<std::tuple<T...>> = Kind::record;
template <class... T> constexpr Kind library_kind<std::map<T...>> = Kind::dict;
template <class... T> constexpr Kind library_kind<std::unordered_map<T...>> = Kind::dict;
template <class... T> constexpr Kind library_kind<std::set<T...>> = Kind::set;
template <class... T> constexpr Kind library_kind<std::unordered_set<T...>> = Kind::set;

template <class T> constexpr unsigned bit_count = 0;
template <size_t N> constexpr unsigned bit_count<std::bitset<N>> = N;

template <class T> void visit(const void* address) {
  const T& whole = *static_cast<const T*>(address);
  constexpr Kind kind = library_kind<T>;
  if constexpr (kind == Kind::opaque) whole.chalk_fields();
  else if constexpr (kind == Kind::record) {
    const auto& [... parts] = whole;
    (field("", parts), ...);
  } else if constexpr (kind == Kind::dict) {
    for (const auto& item : whole) hook::item(&item.first, &item.second);
  } else {
    for (const auto& item : whole) hook::item(nullptr, &item);
  }
}

template <class T> unsigned length(const void* address) {
  return static_cast<const T*>(address)->size();
}

template <class T> const void* locate(const void* address, unsigned index) {
  return &(*static_cast<const T*>(address))[index];
}

template <class T> constexpr Type describe() {
  constexpr Kind kind = library_kind<T>;
  if constexpr (!requires { sizeof(T); }) return {Kind::opaque, 0};
  else if constexpr (__is_same(T, bool)) return {Kind::truth, 1};
  else if constexpr (__is_same(T, char)) return {Kind::character, 1};
  else if constexpr (__is_floating_point(T)) return {Kind::floating, sizeof(T)};
  else if constexpr (__is_unsigned(T)) return {Kind::unsigned_integer, sizeof(T)};
  else if constexpr (__is_integral(T) || __is_enum(T)) return {Kind::signed_integer, sizeof(T)};
  else if constexpr (__is_pointer(T)) return {Kind::pointer, sizeof(T), 0, type<__remove_pointer(T)>};
  else if constexpr (__is_array(T)) return {Kind::array, sizeof(T), __array_extent(T, 0), type<__remove_extent(T)>};
  else if constexpr (kind == Kind::array) return {kind, sizeof(T), std::tuple_size_v<T>, type<typename T::value_type>};
  else if constexpr (kind == Kind::vector || kind == Kind::bit_vector || kind == Kind::pointer)
    return {kind, sizeof(T), 0, type<typename T::value_type>};
  else if constexpr (kind == Kind::bitset) return {kind, sizeof(T), bit_count<T>, type<std::conditional_t<(sizeof(T) > 0), bool, T>>};
  else if constexpr (kind == Kind::dict)
    return {kind, sizeof(T), 0, type<typename T::mapped_type>, type<typename T::key_type>, visit<T>, length<T>};
  else if constexpr (kind == Kind::text || kind == Kind::deque)
    return {kind, sizeof(T), 0, type<typename T::value_type>, nullptr, nullptr, length<T>, locate<T>};
  else if constexpr (kind == Kind::set)
    return {kind, sizeof(T), 0, type<typename T::value_type>, nullptr, visit<T>, length<T>};
  else if constexpr (kind == Kind::record || requires(const T& whole) { whole.chalk_fields(); })
    return {Kind::record, sizeof(T), 0, nullptr, nullptr, visit<T>};
  else return {kind, sizeof(T)};
}

inline void mark(int probe) {
  if (is_logging) hook::mark(probe);
}

inline bool test(int probe, bool holds) {
  if (is_logging) hook::test(probe, holds);
  return holds;
}

// Gives a reference for a variable and a value for a temporary, so that nothing is left dangling.
template <class T> T pass(int probe, T&& value) {
  if (is_logging) hook::value(probe, __builtin_addressof(value), type<T>);
  return static_cast<T&&>(value);
}

// For a constant, which a lambda may use without capturing it, and for a function's result.
template <class T> T copy(int probe, T value) {
  if (is_logging) hook::value(probe, __builtin_addressof(value), type<T>);
  return static_cast<T&&>(value);
}

// The first cell of an array of run-time length, which its indices are checked by even with no log.
template <class T> void declared(int probe, T& first) { hook::value(probe, &first, type<T>); }

// Undoes a `std::move`, so that a probe sees the variable itself.
template <class T> T& kept(T&& value) { return static_cast<T&>(value); }

template <class C> constexpr Kind kind_of = library_kind<__remove_cvref(C)>;
template <class C> concept Keyed = kind_of<C> == Kind::dict;
template <class C> concept Indexed =
    __is_array(__remove_cvref(C)) || __is_pointer(__remove_cvref(C)) || kind_of<C> == Kind::text ||
    (kind_of<C> >= Kind::bitset && kind_of<C> <= Kind::deque);

template <class C> bool is_outside(const C& container, unsigned long long index) {
  if constexpr (__is_bounded_array(C)) return index >= __array_extent(C, 0);
  else if constexpr (__is_pointer(C) || __is_array(C)) return false;
  else return index >= container.size();
}

// `container[index]`. With `is_at` it is `container.at(index)`.
template <bool is_at = false, Indexed C> decltype(auto) at(int probe, C&& container, long long index) {
  // An index past a row is judged by the array around that row, so a hook always hears of such rows.
  constexpr bool has_rows = kind_of<decltype(container[0])> == Kind::array || __is_array(__remove_cvref(decltype(container[0])));
  if (has_rows || is_logging || is_outside(container, index)) hook::index(probe, &container, type<C>, index);
  if constexpr (is_at) return container.at(index);
  else return container[index];
}

template <bool is_at = false, Keyed C>
decltype(auto) at(int probe, C&& container, const typename std::remove_cvref_t<C>::key_type& key) {
  // Asking for a key may add it, so the hook is also told before.
  if (is_logging) hook::entry(probe, &container, type<C>, &key, nullptr);
  auto& value = [&]() -> auto& {
    if constexpr (is_at) return container.at(key);
    else return container[key];
  }();
  if (is_logging) hook::entry(probe, &container, type<C>, &key, &value);
  return value;
}

// The program's own classes, and any other that has no cells to follow.
template <bool is_at = false, class C, class K> requires(!Indexed<C> && !Keyed<C>)
decltype(auto) at(int probe, C&& container, K&& key) {
  if constexpr (is_at) return pass(probe, container.at(static_cast<K&&>(key)));
  else return pass(probe, container[static_cast<K&&>(key)]);
}

// `container.back()`, or else `container.front()`.
template <bool is_back, class C> decltype(auto) end_of(int probe, C&& container) {
  if constexpr (Indexed<C>) return at(probe, container, is_back ? container.size() - 1LL : 0);
  else if constexpr (is_back) return pass(probe, container.back());
  else return pass(probe, container.front());
}

// `container[index]` where nothing is traced, as in a loop that fills millions of cells. Only a bad
// index reaches a hook, which is first told of the `whole` array that the container is a row of.
template <class W, class C, class K> decltype(auto) checked(int probe, W& whole, C&& container, K&& index) {
  if constexpr (Indexed<C>) {
    if (is_outside(container, static_cast<long long>(index))) {
      hook::value(probe, &whole, type<W>);
      hook::index(probe, &container, type<C>, static_cast<long long>(index));
    }
  }
  return container[static_cast<K&&>(index)];
}

// `(call, Anything())` is the call's result, or `Anything` if it has none.
struct Anything {};
template <class R> R operator,(R&& result, Anything) { return static_cast<R&&>(result); }

// Hands on the result of an `insert`, which tells of the one entry that a map has gained.
template <class C, class R> R inserted(int probe, C& container, R result) {
  if constexpr (Keyed<C> && requires { result.first->second; }) {
    if (result.second) hook::entry(probe, &container, type<C>, &result.first->first, &result.first->second);
    else hook::entry(probe, &container, type<C>, nullptr, nullptr);
  } else hook::mark(probe);
  return result;
}

// Goes through a container beside the program's own loop over it.
template <class C> struct Walk {
  C& container;
  int index = 0;
  void step(int probe) {
    if constexpr (Indexed<C>)
      if (is_logging) hook::index(probe, &container, type<C>, index++);
  }
};

template <Keyed C> struct Walk<C> {
  C& container;
  decltype(container.begin()) item = container.begin();
  bool has_begun = false;
  void step(int probe) {
    if (!is_logging) return;
    if (has_begun) ++item;
    has_begun = true;
    hook::entry(probe, &container, type<C>, &item->first, &item->second);
  }
};

// Marks the end of a call, whichever `return` it takes.
struct Leaving {
  int probe;
  ~Leaving() { mark(probe); }
};

// The results of a function that runs with a memo. The hooks know which arguments lead to each.
template <class T> inline std::deque<T> results;

template <class T> T remember(int probe, T value) {
  hook::recall(probe, results<T>.size());
  results<T>.push_back(value);
  return value;
}

}  // namespace chalk
