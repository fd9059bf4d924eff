// Numbers to and from text, exactly and whatever the locale, and the wording of suggestions.
#pragma once

#include "orbitlab/detail/compiler.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <initializer_list>
#include <limits>
#include <locale>
#include <numeric>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// The shortest text that reads back as the same double.
inline std::string number_text(double value) {
  std::array<char, 32> buffer{};
  char* const first = buffer.data();
  char* const last = first + buffer.size();
  const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
  return {first, whole ? std::to_chars(first, last, value, std::chars_format::fixed).ptr
                       : std::to_chars(first, last, value).ptr};
}

inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

inline std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

/// A decimal number, `inf` or `nan`. Nothing for any other text, or if a double cannot hold it.
/// Apple's library has `std::from_chars` for doubles only from macOS 26, so a stream does the work.
inline std::optional<double> parse_number(std::string_view text) {
  using Limits = std::numeric_limits<double>;
  const double sign = text.starts_with('-') ? -1 : 1;
  const std::string word = lowercase(text.substr(sign < 0 || text.starts_with('+') ? 1 : 0));
  if (word == "inf" || word == "infinity") return sign * Limits::infinity();
  if (word == "nan") return Limits::quiet_NaN();
  // Some streams would take hexadecimal too.
  if (word.find_first_of("0123456789.") != 0 ||
      word.find_first_not_of("0123456789.e+-") != std::string::npos) {
    return std::nullopt;
  }
  std::istringstream stream(word);
  stream.imbue(std::locale::classic());
  double value = 0;
  // They also differ in whether a number that is nearly or wholly rounded to zero is a failure.
  const bool is_read = (stream >> value) || std::fpclassify(value) == FP_SUBNORMAL;
  const bool has_vanished = value == 0 && word.find_first_of("123456789") < word.find('e');
  if (!is_read || !stream.eof() || has_vanished) return std::nullopt;
  return sign * value;
}

inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

inline std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string result;
  for (const std::string& word : words) {
    if (&word != words.data()) result += separator;
    result += word;
  }
  return result;
}

inline std::string concatenated(std::initializer_list<std::string_view> parts) {
  std::string result;
  for (const std::string_view part : parts) result += part;
  return result;
}

/// Somebody else's text, made short and printable for a message.
inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t kept = std::min(text.size(), longest);
  // A cut inside a UTF-8 character would leave text that JSON cannot hold.
  while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80) --kept;
  std::string shown(text.substr(0, kept));
  for (char& c : shown) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = '?';
  }
  return "'" + shown + (text.size() > longest ? "...'" : "'");
}

/// Levenshtein's distance.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0U : 1U);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

/// "unknown WHAT 'given'; did you mean 'nearest'? Allowed: …"
inline std::string unknown_word_message(std::string_view what, std::string_view given,
                                        const std::vector<std::string>& allowed) {
  const std::string message = "unknown " + std::string(what) + " " + in_quotes(given);
  if (allowed.empty()) return message + "; there are none to choose from";
  const std::string start = lowercase(given.substr(0, 64));
  // A plain loop: this header is in every camera, and std::ranges is slow to compile.
  const std::string* nearest = allowed.data();
  for (const std::string& word : allowed) {
    if (edit_distance(start, word) < edit_distance(start, *nearest)) nearest = &word;
  }
  return message + "; did you mean '" + *nearest + "'? Allowed: " + joined(allowed, ", ");
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
