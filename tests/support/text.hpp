// Text that is judged alike on every system.
#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

namespace orbitlab::testing {

/// On Windows, GoogleTest's own ContainsRegex knows no brackets.
// NOLINTNEXTLINE(readability-identifier-naming)
MATCHER_P(HasMatch, pattern, "") { return std::regex_search(arg, std::regex(pattern)); }

/// On Windows, somebody else's program ends its lines with CR LF.
inline std::string with_plain_line_ends(std::string text) {
  std::erase(text, '\r');
  return text;
}

}  // namespace orbitlab::testing
