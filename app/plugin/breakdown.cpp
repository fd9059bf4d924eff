#include "plugin/breakdown.hpp"

#include <algorithm>
#include <regex>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// The line goes into scorecards and review pages, which are sent to other people.
std::string without_folders(const std::string& line) {
  static const std::regex folders(R"((^|[\s'"(=]|file://)(/|[A-Za-z]:[\\/]|\\\\)([^'":]*[\\/])?)");
  return std::regex_replace(line, folders, "$1");
}

/// Python ends with its error, and Node.js goes on with the stack and its own version.
std::string with_telling_line(const std::string& cause, const std::string& output) {
  std::string_view last;
  std::string_view last_error;
  for (const std::string_view line : split(output, '\n')) {
    if (trimmed(line).empty()) continue;
    last = trimmed(line);
    if (line.front() != ' ' && line.find("Error") != std::string_view::npos) last_error = last;
  }
  if (last.empty()) return cause;
  const std::string line = harmless_line(last_error.empty() ? last : last_error, 1000);
  return cause + ". It printed: " + harmless_line(without_folders(line), 160);
}

}  // namespace

PluginBreakdown::PluginBreakdown(const std::string& cause, std::string output)
    : CameraFailure(with_telling_line(cause, output)), cause_(cause), output_(std::move(output)) {}

std::string PluginBreakdown::report() const {
  const std::size_t end = output_.find_last_not_of(" \r\n");
  if (end == std::string::npos) return cause_;
  return cause_ + ". The end of what it printed:\n" + output_.substr(0, end + 1);
}

std::string harmless_line(std::string_view text, std::size_t longest) {
  // A cut inside a UTF-8 character would leave half of it.
  while (longest > 0 && longest < text.size() && (text[longest] & 0xC0) == 0x80) --longest;
  std::string line(text.substr(0, longest));
  std::ranges::replace_if(
      line, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, ' ');
  return line;
}

}  // namespace orbitlab::app
