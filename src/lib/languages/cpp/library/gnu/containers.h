// The containers that take the place of the library's own, as g++'s give other results.

namespace chalk::containers {

// `find` gives the first of several equal keys, where this library gives any.
template <class Tree> struct FindingFirst : Tree {
  using Tree::Tree;

  auto find(this auto& self, const typename Tree::key_type& key) {
    return self.contains(key) ? self.lower_bound(key) : self.end();
  }
};

}  // namespace chalk::containers

namespace std {

template <class Key, class Less = less<Key>, class Allocator = allocator<Key>>
struct multiset : chalk::containers::FindingFirst<libcpp_multiset<Key, Less>> {
  using chalk::containers::FindingFirst<libcpp_multiset<Key, Less>>::FindingFirst;
};

template <class Key, class Mapped, class Less = less<Key>, class Allocator = allocator<pair<const Key, Mapped>>>
struct multimap : chalk::containers::FindingFirst<libcpp_multimap<Key, Mapped, Less>> {
  using chalk::containers::FindingFirst<libcpp_multimap<Key, Mapped, Less>>::FindingFirst;
};

template <class Key, class Hash = hash<Key>, class Equal = equal_to<Key>, class Allocator = allocator<Key>>
struct unordered_set : chalk::containers::HashTable<Key, Key, Hash, Equal, true> {
  using unordered_set::HashTable::HashTable;
  using unordered_set::HashTable::operator=;
};

template <class Key, class Hash = hash<Key>, class Equal = equal_to<Key>, class Allocator = allocator<Key>>
struct unordered_multiset : chalk::containers::HashTable<Key, Key, Hash, Equal, false> {
  using unordered_multiset::HashTable::HashTable;
  using unordered_multiset::HashTable::operator=;
};

template <class Key, class Mapped, class Hash = hash<Key>, class Equal = equal_to<Key>,
          class Allocator = allocator<pair<const Key, Mapped>>>
struct unordered_multimap : chalk::containers::HashTable<Key, pair<const Key, Mapped>, Hash, Equal, false> {
  using unordered_multimap::HashTable::HashTable;
  using unordered_multimap::HashTable::operator=;
  using mapped_type = Mapped;
};

template <class Key, class Mapped, class Hash = hash<Key>, class Equal = equal_to<Key>,
          class Allocator = allocator<pair<const Key, Mapped>>>
struct unordered_map : chalk::containers::HashTable<Key, pair<const Key, Mapped>, Hash, Equal, true> {
  using unordered_map::HashTable::HashTable;
  using unordered_map::HashTable::operator=;
  using mapped_type = Mapped;

  Mapped& operator[](const Key& key) { return this->find_or_add(key).first->second; }

  auto& at(this auto& self, const Key& key) {
    auto item = self.find(key);
    if (item == self.end()) __throw_out_of_range("unordered_map::at");
    return item->second;
  }

  template <class... Parts> auto try_emplace(const Key& key, Parts&&... parts) {
    return this->find_or_add(key, static_cast<Parts&&>(parts)...);
  }

  auto insert_or_assign(const Key& key, const Mapped& value) {
    auto result = this->find_or_add(key, value);
    result.first->second = value;
    return result;
  }
};

template <class Key, class Item, class Hash, class Equal, bool is_unique, class Test>
size_t erase_if(chalk::containers::HashTable<Key, Item, Hash, Equal, is_unique>& table, Test test) {
  const size_t before = table.size();
  for (auto item = table.begin(); item != table.end();) item = test(*item) ? table.erase(item) : std::next(item);
  return before - table.size();
}

// These let a program leave the types out, as in `unordered_set seen(a.begin(), a.end())`.
#define CHALK_SET_GUIDES(Set)                                        \
  template <input_iterator It> Set(It, It) -> Set<iter_value_t<It>>; \
  template <class Key> Set(initializer_list<Key>) -> Set<Key>;
#define CHALK_MAP_GUIDES(Map)                                                       \
  template <input_iterator It, class Item = iter_value_t<It>> Map(It, It)           \
      -> Map<remove_const_t<typename Item::first_type>, typename Item::second_type>; \
  template <class Key, class Mapped> Map(initializer_list<pair<Key, Mapped>>) -> Map<Key, Mapped>;

CHALK_SET_GUIDES(multiset)
CHALK_SET_GUIDES(unordered_set)
CHALK_SET_GUIDES(unordered_multiset)
CHALK_MAP_GUIDES(multimap)
CHALK_MAP_GUIDES(unordered_map)
CHALK_MAP_GUIDES(unordered_multimap)

}  // namespace std
