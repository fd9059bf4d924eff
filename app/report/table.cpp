#include "report/table.hpp"

#include <algorithm>

namespace orbitlab::app {
namespace {

/// In characters: the continuation bytes of UTF-8 take no room.
std::size_t width_of(const std::string& text) {
  return static_cast<std::size_t>(std::ranges::count_if(
      text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

}  // namespace

std::string table_text(const TableRows& rows, std::size_t indent) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    if (row.size() == 1) continue;
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line(indent, ' ');
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += row[i];
      if (i + 1 < row.size()) line.append(widths[i] - width_of(row[i]) + 2, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

std::string title_of(const NamedSpec& camera) {
  return camera.name.empty() ? camera.spec.text() : camera.name;
}

std::vector<std::string> column_titles(std::span<const NamedSpec> cameras) {
  std::vector<std::string> titles = labels_of(cameras);
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    if (cameras[i].name.empty()) titles[i] = title_of(cameras[i]);
  }
  return titles;
}

}  // namespace orbitlab::app
