// `cin >> x` for a decimal number. g++ stops at the `C` of `21.5C`, where this library would fail.
// The linker sends the calls here.

static std::string take_number(std::istream& input) {
  std::string text;
  auto take = [&](const char* characters) {
    const int next = input.rdbuf()->sgetc();
    if (next == EOF) input.setstate(std::ios::eofbit);
    const bool fits = next > 0 && strchr(characters, next);
    if (fits) text += char(input.rdbuf()->sbumpc());
    return fits;
  };
  auto take_digits = [&] {
    const size_t before = text.size();
    while (take("0123456789")) {}
    return text.size() - before;
  };
  take("+-");
  size_t digits = take_digits();
  if (take(".")) digits += take_digits();
  if (digits > 0 && take("eE")) {
    take("+-");
    take_digits();
  }
  return text;
}

template <class T, class Parse> static std::istream& read_number(std::istream& input, T& value, Parse parse) {
  if (!std::istream::sentry(input)) return input;
  const std::string text = take_number(input);
  char* end;
  value = parse(text.c_str(), &end);
  if (!text.empty() && *end == 0 && std::isfinite(value)) return input;
  value = *end == 0 && std::isinf(value) ? std::copysign(std::numeric_limits<T>::max(), value) : 0;
  input.setstate(std::ios::failbit);
  return input;
}

#define READER(letter) __wrap__ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##letter

extern "C" {

std::istream& READER(f)(std::istream& input, float& value) { return read_number(input, value, strtof); }
std::istream& READER(d)(std::istream& input, double& value) { return read_number(input, value, strtod); }

std::istream& READER(e)(std::istream& input, long double& value) {
  return read_number(input, value, [](const char* text, char** end) { return chalk::round_to_judge(strtold(text, end)); });
}

}
