// LeetCode's nodes, and how a Call's values are read and its result is printed.

namespace chalk {

template <class T> void field(const char* name, const T& value);

struct TreeNode {
  int val;
  TreeNode* left;
  TreeNode* right;
  TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {}
  void chalk_fields() const { field("val", val), field("left", left), field("right", right); }
};

struct ListNode {
  int val;
  ListNode* next;
  ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
  void chalk_fields() const { field("val", val), field("next", next); }
};

// The values come as the program's arguments, so that new ones need no compiling. The first
// character of a word says what it is: `judge/call-values.ts` writes them.
inline char** words;

inline const char* take_word(char sign, const char* wanted) {
  if (**words != sign) hook::failed("call", wanted, 0);
  return *words++ + 1;
}

inline int take_length() { return atoi(take_word('[', "a list")); }

template <class Node> Node* take_node() {
  if (**words == 'n') return words++, nullptr;
  return new Node(atoi(take_word('i', "a whole number")));
}

template <class T> T take() {
  if constexpr (__is_same(T, bool)) return *take_word('b', "true or false") == '1';
  else if constexpr (__is_same(T, char)) return *take_word('"', "a character in quotation marks");
  else if constexpr (__is_constructible(T, const char*) && requires(T text) { text.substr(); })
    return take_word('"', "a text in quotation marks");
  else if constexpr (__is_floating_point(T)) return atof(take_word(**words == 'i' ? 'i' : 'f', "a number"));
  else if constexpr (__is_integral(T)) {
    long long number = atoll(take_word('i', "a whole number"));
    if (T(number) != number) hook::failed("call", "a smaller number", 0);
    return number;
  } else if constexpr (requires(T node) { node->left; }) {
    std::vector<T> nodes(take_length());
    for (T& node : nodes) node = take_node<__remove_pointer(T)>();
    unsigned child = 1;
    for (T node : nodes) {
      if (node && child < nodes.size()) node->left = nodes[child++];
      if (node && child < nodes.size()) node->right = nodes[child++];
    }
    return nodes.empty() ? nullptr : nodes[0];
  } else if constexpr (requires(T node) { node->next; }) {
    T head = nullptr;
    T* end = &head;
    for (int left = take_length(); left > 0 && (*end = take_node<__remove_pointer(T)>()); left--) end = &(*end)->next;
    return head;
  } else if constexpr (__is_pointer(T)) {
    int length = take_length();
    auto* items = new __remove_cv(__remove_pointer(T))[length];
    for (int at = 0; at < length; at++) items[at] = take<__remove_cv(__remove_pointer(T))>();
    return items;
  } else {
    T items;
    for (int left = take_length(); left > 0; left--) items.push_back(take<typename T::value_type>());
    return items;
  }
}

template <class T> void show(const T& value, bool is_item = false) {
  if constexpr (__is_same(T, bool) || __is_same(T, std::vector<bool>::const_reference))
    std::cout << (value ? "true" : "false");
  else if constexpr (__is_floating_point(T)) printf("%.5f", double(value));
  else if constexpr (__is_same(T, std::string) || __is_same(T, char))
    is_item ? std::cout << '"' << value << '"' : std::cout << value;
  else if constexpr (requires { value->left; }) {
    std::vector<T> nodes{value};
    for (unsigned at = 0; at < nodes.size(); at++)
      if (T node = nodes[at]) nodes.insert(nodes.end(), {node->left, node->right});
    while (!nodes.empty() && !nodes.back()) nodes.pop_back();
    std::cout << '[';
    for (const T& node : nodes)
      std::cout << (&node == &nodes[0] ? "" : ",") << (node ? std::to_string(node->val) : "null");
    std::cout << ']';
  } else if constexpr (requires { value->next; }) {
    std::vector<int> items;
    for (T node = value; node; node = node->next) items.push_back(node->val);
    show(items);
  } else if constexpr (requires { value.begin(); }) {
    const char* separator = "";
    std::cout << '[';
    for (const auto& item : value) std::cout << std::exchange(separator, ","), show(item, true);
    std::cout << ']';
  } else std::cout << value;
}

// `Shown(), call()` prints the result of a call, unless it has none.
struct Shown {
  template <class T> void operator,(const T& value) {
    show(value);
    std::cout << '\n';
  }
};

}  // namespace chalk
