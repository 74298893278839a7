/** Programs that print what the standard leaves to each library, for many seeded inputs. */

const TIES = `using Item = pair<int, int>;
mt19937 engine(1);
bool by_key(const Item& a, const Item& b) { return a.first < b.first; }
void show(const char* name, const vector<Item>& items) {
  cout << name;
  for (auto [key, place] : items) cout << " " << place;
  cout << "\\n";
}
// McIlroy's adversary, which drives a quicksort to its heap.
template <class Order> vector<Item> worst_for(Order order, int length) {
  vector<int> keys(length, length), places(length);
  iota(places.begin(), places.end(), 0);
  int fixed = 0, pivot = 0;
  order(places, [&](int a, int b) {
    if (keys[a] == length && keys[b] == length) keys[a == pivot ? a : b] = fixed++;
    if (keys[a] == length) pivot = a; else if (keys[b] == length) pivot = b;
    return keys[a] < keys[b];
  });
  vector<Item> items;
  for (int place = 0; place < length; place++) items.push_back({min(keys[place], length / 3), place});
  return items;
}
#define TRY(...) { auto v = items; auto b = v.begin(), e = v.end(), m = b + middle; __VA_ARGS__; show(#__VA_ARGS__, v); }
void try_all(const vector<Item>& items, int middle) {
  TRY(sort(b, e, by_key))
  TRY(sort(v.rbegin(), v.rend(), by_key))
  TRY(ranges::sort(v, greater<>(), &Item::first))
  TRY(nth_element(b, m, e, by_key))
  TRY(ranges::nth_element(v, m, by_key))
  TRY(partial_sort(b, m, e, by_key))
  TRY(ranges::partial_sort(v, m, by_key))
  TRY(partial_sort_copy(items.begin(), items.end(), b, m, by_key))
  TRY(make_heap(b, e, by_key))
  TRY(ranges::make_heap(v, by_key); ranges::sort_heap(v, by_key))
  TRY(partition(b, e, [](Item item) { return item.first % 2; }))
  TRY(ranges::partition(v, [](Item item) { return item.first % 2; }))
  TRY(qsort(v.data(), v.size(), sizeof(Item), [](const void* a, const void* b) { return *(int*)a - *(int*)b; }))
  priority_queue<Item, vector<Item>, decltype(&by_key)> heap(items.begin(), items.begin() + middle, by_key);
  TRY(for (auto& item : v) { heap.push(item); if (engine() % 3) { item = heap.top(); heap.pop(); } })
  priority_queue<int, vector<int>, function<bool(int, int)>> places([&](int a, int b) { return by_key(items[a], items[b]); });
  TRY(for (auto item : v) places.push(item.second); for (auto& item : v) { item.second = places.top(); places.pop(); })
  multimap<int, int> equal(items.begin(), items.end());
  multiset<Item, decltype(&by_key)> bag(items.begin(), items.end(), by_key);
  TRY(for (auto& item : v) item.second = equal.find(item.first)->second + 100 * bag.find(item)->second)
}
int main() {
  for (int length : {0, 1, 2, 3, 4, 7, 16, 17, 40, 41, 100}) {
    vector<Item> items;
    for (int place = 0; place < length; place++) items.push_back({engine() % 5, place});
    try_all(items, engine() % (length + 1));
  }
  try_all(worst_for([](auto& v, auto less) { sort(v.begin(), v.end(), less); }, 200), 150);
  try_all(worst_for([](auto& v, auto less) { nth_element(v.begin(), v.begin() + 150, v.end(), less); }, 200), 150);
}`;

const UNORDERED = `mt19937_64 engine(2);
struct Scramble { size_t operator()(long long x) const { return x * 0x9e3779b97f4a7c15 >> 7; } };
template <> struct std::hash<pair<int, int>> {
  size_t operator()(pair<int, int> p) const { return hash<long long>()((long long)p.first << 32 ^ p.second); }
};
ostream& operator<<(ostream& out, const vector<bool>& bits) { return out << bits.size(); }
template <class A, class B> ostream& operator<<(ostream& out, const pair<A, B>& p) { return out << p.first << ":" << p.second; }
template <class Table> void show(const Table& table) {
  cout << table.size() << "/" << table.bucket_count();
  for (const auto& item : table) cout << " " << item;
  cout << "\\n";
}
template <class Table, class Make> void exercise(Make make) {
  Table table;
  for (int round = 0; round < 60; round++) {
    vector<typename Table::value_type> items;
    for (int count = engine() % 25; count > 0; count--) items.push_back(make(engine() % 300));
    switch (engine() % 12) {
      case 0: table.reserve(engine() % 200); break;
      case 1: table.max_load_factor(0.25 * (1 + engine() % 6)); break;
      case 2: table = Table(items.begin(), items.end()); break;
      case 3: { Table copy = table; table.clear(); show(table); cout << (copy == table); table = copy; break; }
      case 4: erase_if(table, [](const auto&) { return engine() % 2; }); break;
      case 5: table.insert(items.begin(), items.end()); break;
      case 6: table.clear(); table.rehash(0); break;
      case 7: table = {make(1), make(200), make(14)}; break;
      default: for (auto& item : items) table.insert(item);
    }
    show(table);
  }
}
struct Trie { unordered_map<char, Trie> next; };
int main() {
  auto word = [](int n) { return string(n % 19, 'a' + n % 26); };
  exercise<unordered_set<int>>([](int n) { return n * 7 - 900; });
  exercise<unordered_set<long long, Scramble>>([](int n) { return n * 10000000019; });
  exercise<unordered_set<double>>([](int n) { return n / 4.0; });
  exercise<unordered_set<pair<int, int>>>([](int n) { return pair(n % 17, -n); });
  exercise<unordered_set<bitset<20>>>([](int n) { return bitset<20>(n * 999); });
  exercise<unordered_set<vector<bool>>>([](int n) { return vector<bool>(n % 130, true); });
  exercise<unordered_map<string, int>>([&](int n) { return pair(word(n), n); });
  exercise<unordered_multiset<char>>([](int n) { return 'a' + n % 26; });
  exercise<unordered_multimap<int, int>>([](int n) { return pair(n % 40, n); });
  vector<int> numbers{3, 1, 4, 1, 5, 9, 2, 6, 53, 58};
  unordered_set seen(numbers.begin(), numbers.end());
  unordered_set other{9, 7, 93, 23, 84, 62, 64};
  seen.merge(other);
  show(seen);
  show(other);
  unordered_map<int, string> names{{1, "one"}};
  for (int n : numbers) names[n] += "x";
  names.try_emplace(7, 2, 'y');
  names.insert_or_assign(3, names.at(7));
  names.emplace(20, "z");
  cout << names.erase(4) << names.erase(4) << names.count(5) << names.contains(8) << "\\n";
  show(names);
  Trie trie;
  trie.next['a'].next['b'];
  cout << trie.next.begin()->second.next.size();
}`;

const RANDOM = `template <class Engine> void exercise(Engine engine) {
  cout << -engine() << " " << (engine() << 32);
  for (long long most : {0LL, 5LL, 1000000006LL, 3000000000LL, 4294967295LL, 1000000000000000000LL})
    for (int draw = 0; draw < 9; draw++) cout << " " << uniform_int_distribution<long long>(-3, most)(engine);
  cout << " " << uniform_int_distribution(1, 6)(engine) << " " << uniform_int_distribution<unsigned>()(engine);
  cout << " " << uniform_real_distribution<double>(-1, 9)(engine) << " " << bernoulli_distribution(0.5)(engine);
  for (int length : {0, 1, 2, 9, 10, 70000}) {
    vector<int> items(length);
    iota(items.begin(), items.end(), 0);
    shuffle(items.begin(), items.end(), engine);
    ranges::shuffle(items, engine);
    random_shuffle(items.begin(), items.end());
    for (int place = 0; place < min(length, 10); place++) cout << " " << items[place];
  }
  cout << "\\n";
}
int main() {
  cout << setprecision(17);
  seed_seq seeds{1, 2};
  exercise(mt19937(7));
  exercise(mt19937(seeds));
  exercise(mt19937_64(7));
  exercise(default_random_engine(7));
  exercise(minstd_rand(7));
  cout << random();
}`;

const READING = `template <class T> void read_all() {
  for (string text : {"21.5C", "3x+2", "1e5f", "-.5.5", "1e", "+", "x", "0x1f", "1e9999", " 7", "", "nan", "0.1"}) {
    istringstream input(text);
    T value = 4;
    input >> value;
    cout << value << " " << input.fail() << input.eof() << (value == T(0.1L)) << " ";
    input.clear();
    for (char rest; input >> rest;) cout << rest;
    cout << "\\n";
  }
}
int main() { read_all<float>(); read_all<double>(); read_all<long double>(); }`;

const ROOTS = `int main() {
  cout << setprecision(17);
  for (int n = 1; n < 30; n++) cout << int(cbrt(n * n * n)) << " " << cbrt(1.0 / n) << " " << log10(n * 0.37) << "\\n";
  for (int n = 1; n < 9; n++) cout << cos(n * 0.37) << " " << atan(n * 0.37) << " " << hypot(n, 0.37) << "\\n";
}`;

export const LIBRARY_PROGRAMS = {
  'the order of ties': TIES,
  'the order of unordered containers': UNORDERED,
  'seeded random numbers': RANDOM,
  'cube roots, logarithms and angles': ROOTS,
  'decimals that are read up to a letter': READING,
};
