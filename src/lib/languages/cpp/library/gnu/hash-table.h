// What the four unordered containers share. A loop over one meets its items in g++'s order: they
// form one list, in which a new item goes first in its bucket, and a new bucket goes first of all.

// A namespace of their own keeps a program's `show(table)` from finding `chalk::show`.
namespace chalk::containers {

// How many buckets a table has, and when it gets more.
struct Growth {
  float most_load = 1;
  // So many items fit before the buckets are counted again.
  size_t room = 0;

  size_t buckets_for(size_t items) const { return ceil(items / double(most_load)); }
  // The first usable count that is at least `least`.
  size_t choose(size_t least);
  size_t after_adding(size_t added, size_t items, size_t buckets);
};

template <class Item> struct HashNode {
  Item item;
  uint64_t code = 0;
  HashNode* next = nullptr;
  HashNode* previous = nullptr;

  template <class... Parts> HashNode(Parts&&... parts) : item(static_cast<Parts&&>(parts)...) {}
};

template <class Item> struct HashIterator {
  using value_type = __remove_const(Item);
  using difference_type = ptrdiff_t;
  using iterator_category = std::forward_iterator_tag;
  HashNode<value_type>* node = nullptr;

  Item& operator*() const { return node->item; }
  Item* operator->() const { return &node->item; }
  HashIterator& operator++() { return node = node->next, *this; }
  HashIterator operator++(int) { return {std::exchange(node, node->next)}; }
  template <class Other> bool operator==(const HashIterator<Other>& other) const { return node == other.node; }
  operator HashIterator<const value_type>() const requires(!__is_const(Item)) { return {node}; }
};

template <class Key, class Item, class Hash, class Equal, bool is_unique> class HashTable {
  static constexpr bool is_set = __is_same(Key, Item);

 public:
  using key_type = Key;
  using value_type = Item;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using hasher = Hash;
  using key_equal = Equal;
  using reference = Item&;
  using const_reference = const Item&;
  using const_iterator = HashIterator<const Item>;
  using iterator = std::conditional_t<is_set, const_iterator, HashIterator<Item>>;

  HashTable() {}

  explicit HashTable(size_t buckets, const Hash& hash = Hash(), const Equal& equal = Equal())
      : hash_(hash), equal_(equal) {
    if (buckets > 0) spread_over(growth_.choose(buckets));
  }

  template <std::input_iterator It>
  HashTable(It first, It last, size_t buckets = 0, const Hash& hash = Hash(), const Equal& equal = Equal())
      : HashTable(is_unique ? buckets : std::max(buckets, length_of(first, last)), hash, equal) {
    for (; first != last; ++first) emplace(*first);
  }

  HashTable(std::initializer_list<Item> items, size_t buckets = 0, const Hash& hash = Hash(), const Equal& equal = Equal())
      : HashTable(items.begin(), items.end(), buckets, hash, equal) {}

  HashTable(const HashTable& other) : hash_(other.hash_), equal_(other.equal_) { *this = other; }
  HashTable(HashTable&& other) noexcept : hash_(other.hash_), equal_(other.equal_) { swap(other); }
  ~HashTable() { clear(); }

  HashTable& operator=(const HashTable& other) {
    if (this == &other) return *this;
    clear();
    growth_ = other.growth_;
    buckets_.assign(other.buckets_.size(), nullptr);
    Node* last = nullptr;
    for (Node* original = other.first_; original; original = original->next) {
      Node* copy = new Node(std::as_const(original->item));
      copy->code = original->code;
      link_after(last, copy);
      if (!bucket_at(copy->code)) bucket_at(copy->code) = copy;
      last = copy;
    }
    size_ = other.size_;
    return *this;
  }

  HashTable& operator=(HashTable&& other) noexcept {
    HashTable(std::move(other)).swap(*this);
    return *this;
  }

  HashTable& operator=(std::initializer_list<Item> items) {
    clear();
    if (bucket_count() < growth_.buckets_for(items.size())) reserve(items.size());
    insert(items);
    return *this;
  }

  void swap(HashTable& other) {
    buckets_.swap(other.buckets_);
    std::swap(first_, other.first_);
    std::swap(size_, other.size_);
    std::swap(growth_, other.growth_);
  }

  iterator begin() { return {first_}; }
  iterator end() { return {}; }
  const_iterator begin() const { return {first_}; }
  const_iterator end() const { return {}; }
  const_iterator cbegin() const { return {first_}; }
  const_iterator cend() const { return {}; }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  iterator find(const Key& key) { return {node_of(key, hash_(key))}; }
  const_iterator find(const Key& key) const { return {node_of(key, hash_(key))}; }
  bool contains(const Key& key) const { return node_of(key, hash_(key)); }

  std::pair<iterator, iterator> equal_range(const Key& key) {
    Node* first = node_of(key, hash_(key));
    Node* last = first;
    while (last && equal_(key, key_of(last->item))) last = last->next;
    return {iterator{first}, iterator{last}};
  }

  std::pair<const_iterator, const_iterator> equal_range(const Key& key) const {
    return const_cast<HashTable*>(this)->equal_range(key);
  }

  size_t count(const Key& key) const {
    if constexpr (is_unique) return contains(key);
    auto [first, last] = equal_range(key);
    return std::distance(first, last);
  }

  template <class... Parts> std::conditional_t<is_unique, std::pair<iterator, bool>, iterator> emplace(Parts&&... parts) {
    Node* node = new Node(static_cast<Parts&&>(parts)...);
    const uint64_t code = hash_(key_of(node->item));
    if constexpr (is_unique) {
      Node* twin = node_of(key_of(node->item), code);
      if (twin) delete node;
      return {iterator{twin ? twin : add(node, code)}, !twin};
    } else return {add(node, code)};
  }

  auto insert(const Item& item) { return emplace(item); }
  auto insert(Item&& item) { return emplace(std::move(item)); }
  void insert(std::initializer_list<Item> items) { insert(items.begin(), items.end()); }

  template <std::input_iterator It> void insert(It first, It last) {
    if constexpr (!is_unique) make_room_for(length_of(first, last));
    for (; first != last; ++first) emplace(*first);
  }

  iterator insert(const_iterator, const Item& item) {
    if constexpr (is_unique) return emplace(item).first;
    else return emplace(item);
  }

  iterator erase(const_iterator place) {
    Node* node = place.node;
    Node* next = node->next;
    Node*& bucket = bucket_at(node->code);
    if (bucket == node) bucket = next && &bucket_at(next->code) == &bucket ? next : nullptr;
    (node->previous ? node->previous->next : first_) = next;
    if (next) next->previous = node->previous;
    delete node;
    size_--;
    return {next};
  }

  iterator erase(const_iterator first, const_iterator last) {
    while (first != last) first = erase(first);
    return {last.node};
  }

  size_t erase(const Key& key) {
    const size_t before = size_;
    auto [first, last] = equal_range(key);
    erase(first, last);
    return before - size_;
  }

  void clear() {
    while (first_) erase(begin());
  }

  void merge(HashTable& other) requires is_unique {
    size_t expected = other.size();
    for (auto item = other.begin(); item != other.end();) {
      if (contains(key_of(*item))) {
        if (expected > 1) expected--;
        ++item;
        continue;
      }
      make_room_for(std::exchange(expected, 1));
      emplace(*item);
      item = other.erase(item);
    }
  }

  // An empty table has one bucket, which takes no memory until it is needed.
  size_t bucket_count() const { return buckets_.empty() ? 1 : buckets_.size(); }
  size_t bucket(const Key& key) const { return hash_(key) % uint64_t(bucket_count()); }
  float load_factor() const { return float(size_) / bucket_count(); }
  float max_load_factor() const { return growth_.most_load; }
  void max_load_factor(float most) { growth_ = {most}; }
  void reserve(size_t items) { rehash(growth_.buckets_for(items)); }

  void rehash(size_t least) {
    Growth growth = growth_;
    const size_t count = growth.choose(std::max(least, growth.buckets_for(size_ + 1)));
    if (count == bucket_count()) return;
    growth_ = growth;
    spread_over(count);
  }

  bool operator==(const HashTable& other) const {
    for (const Item& item : *this) {
      auto [first, last] = equal_range(key_of(item));
      auto [other_first, other_last] = other.equal_range(key_of(item));
      if (!std::is_permutation(first, last, other_first, other_last)) return false;
    }
    return size_ == other.size_;
  }

 protected:
  using Node = HashNode<Item>;

  // The item that has this key. If there is none, it is made from the key and `parts`.
  template <class... Parts> std::pair<iterator, bool> find_or_add(const Key& key, Parts&&... parts) {
    const uint64_t code = hash_(key);
    if (Node* node = node_of(key, code)) return {iterator{node}, false};
    return {iterator{add(new Node(key, typename Item::second_type(static_cast<Parts&&>(parts)...)), code)}, true};
  }

 private:
  // The first node of each bucket.
  std::vector<Node*> buckets_;
  Node* first_ = nullptr;
  size_t size_ = 0;
  Growth growth_;
  // A program's own functions are not always marked as `const`.
  mutable Hash hash_;
  mutable Equal equal_;

  static const Key& key_of(const Item& item) {
    if constexpr (is_set) return item;
    else return item.first;
  }

  template <class It> static size_t length_of(It first, It last) {
    return std::forward_iterator<It> ? std::distance(first, last) : first != last;
  }

  Node*& bucket_at(uint64_t code) { return buckets_[code % buckets_.size()]; }

  Node* node_of(const Key& key, uint64_t code) const {
    if (size_ == 0) return nullptr;
    const size_t count = buckets_.size();
    const size_t bucket = code % count;
    for (Node* node = buckets_[bucket]; node && node->code % count == bucket; node = node->next)
      if (node->code == code && equal_(key, key_of(node->item))) return node;
    return nullptr;
  }

  // With no `previous` node, it goes first of all.
  void link_after(Node* previous, Node* node) {
    Node*& link = previous ? previous->next : first_;
    node->previous = previous;
    node->next = link;
    if (link) link->previous = node;
    link = node;
  }

  // Puts a node before its `twin`, or else first in its bucket.
  void place(Node* node, Node* twin = nullptr) {
    Node*& bucket = bucket_at(node->code);
    Node* follower = twin ? twin : bucket;
    link_after(follower ? follower->previous : nullptr, node);
    if (follower == bucket) bucket = node;
  }

  void spread_over(size_t count) {
    buckets_.assign(count, nullptr);
    Node* last = nullptr;
    for (Node* rest = std::exchange(first_, nullptr); rest;) {
      Node* node = std::exchange(rest, rest->next);
      // Equal keys keep their order.
      if (!is_unique && last && last->code % count == node->code % count) link_after(last, node);
      else place(node);
      last = node;
    }
  }

  void make_room_for(size_t added) {
    const size_t count = growth_.after_adding(added, size_, bucket_count());
    if (count != buckets_.size()) spread_over(count);
  }

  Node* add(Node* node, uint64_t code) {
    make_room_for(1);
    node->code = code;
    place(node, is_unique ? nullptr : node_of(key_of(node->item), code));
    size_++;
    return node;
  }
};

}  // namespace chalk::containers
