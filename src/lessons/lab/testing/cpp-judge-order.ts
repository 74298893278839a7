/** Programs whose output depends on which part of an expression is worked out first. */

const CALLS = [
  'two(next(), next())',
  'two(next(), calls)',
  'two(calls, next())',
  'lent(next(), calls)',
  'lent(next(), calls + 1)',
  'two(bump(), cells[0])',
  'lent(bump(), cells[0])',
  'two(calls++, calls++)',
  'two(++calls, calls)',
  'two(two(next(), next()), max(next() + 1, 0))',
  'two(add_one(calls), calls)',
  'two(rand() % 9, rand() % 9)',
  'two(engine() % 9, engine() % 9)',
  'two(in(), in())',
  'pow(in(), in())',
  'printf("%d %d ", next(), calls)',
  'digits(next(), next(), calls)',
  'make_pair(next(), next()).first',
  'Two(next(), next()).a',
  'Two{next(), next()}.a',
  '(new Two(next(), calls))->b',
  'Two(0, 0).with(next(), next())',
  'sum(next(), {next(), 10 * next()})',
  '(cell(next(), next()) = 7, cells[1])',
  'word() + word() + word()',
  '(number() * number() * number()).a',
  '-next() + 10 * next()',
  'next() - next()',
  'calls - next()',
  'calls + borrow(calls)',
  '(cells[next()] = next(), cells[2])',
];

const ARGUMENTS = `int calls, cells[9];
mt19937 engine(1);
istringstream input("1 2 3 4");
struct Two {
  int a, b;
  Two(int a, int b) : a(a), b(b) {}
  int with(int x, int y) { return 10 * x + y; }
  Two operator*(const Two& other) const { return {10 * a + other.a, 0}; }
};
int next() { return ++calls; }
int bump() { cells[0] += 5; return 1; }
int add_one(int& value) { return ++value; }
int borrow(int& value) { return cells[8] = value + 1; }
int in() { int x; input >> x; return x; }
int two(int a, int b) { return 100 * a + b; }
int lent(const int& a, const int& b) { return 100 * a + b; }
int sum(int first, vector<int> rest) { return 1000 * first + rest[0] + rest[1]; }
template <class... T> int digits(T... parts) { int all = 0; ((all = 10 * all + parts), ...); return all; }
int& cell(int a, int b) { return cells[a > b]; }
string word() { return to_string(next()); }
Two number() { return {next(), 0}; }
int main() {
${CALLS.map((call) => `  calls = cells[0] = 0; cout << (${call}) << "\\n";`).join('\n')}
  Two declared(next(), next());
  cout << declared.a - declared.b;
}`;

/** The usual mistake of a memo that lacks an index. Which wrong answer it gives is a matter of order. */
const SHORT_MEMO = `int weight[] = {3, 4, 5, 2}, worth[] = {30, 50, 60, 10}, memo[5];
int best(int item, int room) {
  if (item == 4) return 0;
  if (memo[item]) return memo[item];
  if (weight[item] > room) return memo[item] = best(item + 1, room);
  return memo[item] = max(best(item + 1, room),
                          best(item + 1, room - weight[item]) + worth[item]);
}
int main() { cout << best(0, 8); }`;

const CONSTANTS = `const double FAR = 1e18;
const int SHIFT = 40;
int from_parameter(int row[]) { memset(row, -1, sizeof row); return row[1] + sizeof row / sizeof row[0]; }
struct Point { int x; bool operator<(const Point& other) { return x < other.x; } };
int main() {
  int best = 1e18 + 7, far = FAR, power = pow(2, 31), zero = 0;
  int row[3] = {};
  vector<int> filled(2, 1e10);
  int level = log2(zero);
  cout << best << " " << far << " " << power << " " << filled[1] << " " << level << "\\n";
  cout << (1 << 60) - 1 << " " << (1 << SHIFT) << " " << (1LL << SHIFT) << " " << (1 << (SHIFT & 15)) << "\\n";
  cout << from_parameter(row) << " " << sizeof(int*) << " " << string("a").compare(string("abc")) << "\\n";
  vector<Point> points{{2}, {3}, {1}};
  cout << max_element(points.begin(), points.end())->x;
  sort(points.begin(), points.end());
  cout << points[0].x;
}`;

export const ORDER_PROGRAMS = {
  'arguments that change each other': ARGUMENTS,
  'the wrong answer of a memo that lacks an index': SHORT_MEMO,
  'constants that do not fit, and sizes of pointers': CONSTANTS,
};
