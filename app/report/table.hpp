#pragma once

#include <string>
#include <vector>

namespace orbitlab::app {

using TableRows = std::vector<std::vector<std::string>>;

/// Left-aligned columns, two spaces apart. Rows may differ in length.
std::string table_text(const TableRows& rows, std::size_t indent = 0);

}  // namespace orbitlab::app
