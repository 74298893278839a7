// The small structures of the AtCoder Library, written from its documented interface.

namespace atcoder {

class dsu {
  std::vector<int> parents;
  std::vector<int> sizes;

 public:
  explicit dsu(int count = 0) : parents(count), sizes(count, 1) { std::iota(parents.begin(), parents.end(), 0); }
  int leader(int item) { return parents[item] == item ? item : parents[item] = leader(parents[item]); }
  bool same(int first, int second) { return leader(first) == leader(second); }
  int size(int item) { return sizes[leader(item)]; }

  int merge(int first, int second) {
    int larger = leader(first);
    int smaller = leader(second);
    if (larger == smaller) return larger;
    if (sizes[larger] < sizes[smaller]) std::swap(larger, smaller);
    sizes[larger] += sizes[smaller];
    return parents[smaller] = larger;
  }

  std::vector<std::vector<int>> groups() {
    std::vector<std::vector<int>> members(parents.size());
    for (unsigned item = 0; item < parents.size(); item++) members[leader(item)].push_back(item);
    std::erase(members, std::vector<int>());
    return members;
  }
};

template <class T> class fenwick_tree {
  std::vector<T> sums;

  T sum_before(int end) const { return end > 0 ? sums[end - 1] + sum_before(end & (end - 1)) : T(); }

 public:
  explicit fenwick_tree(int count = 0) : sums(count) {}
  void add(int position, T amount) {
    for (unsigned at = position; at < sums.size(); at |= at + 1) sums[at] += amount;
  }
  T sum(int from, int to) const { return sum_before(to) - sum_before(from); }
};

template <class T, auto combine, auto identity> class segtree {
  int leaves;
  std::vector<T> nodes;

 public:
  explicit segtree(int count = 0) : leaves(std::bit_ceil(unsigned(count))), nodes(2 * leaves, identity()) {}
  explicit segtree(const std::vector<T>& items) : segtree(items.size()) {
    for (unsigned at = 0; at < items.size(); at++) set(at, items[at]);
  }
  T get(int position) const { return nodes[leaves + position]; }
  T all_prod() const { return nodes[1]; }

  void set(int position, T value) {
    nodes[leaves + position] = value;
    for (int at = (leaves + position) / 2; at > 0; at /= 2) nodes[at] = combine(nodes[2 * at], nodes[2 * at + 1]);
  }

  T prod(int from, int to) const {
    T left = identity();
    T right = identity();
    for (from += leaves, to += leaves; from < to; from /= 2, to /= 2) {
      if (from % 2) left = combine(left, nodes[from++]);
      if (to % 2) right = combine(nodes[--to], right);
    }
    return combine(left, right);
  }
};

}  // namespace atcoder
