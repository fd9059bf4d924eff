#pragma once

#include "compare/named_spec.hpp"

namespace orbitlab::app {

using TableRows = std::vector<std::vector<std::string>>;

/// Left-aligned columns, two spaces apart. Rows may differ in length. A row of one cell is a
/// heading, and widens no column.
std::string table_text(const TableRows& rows, std::size_t indent = 0);

/// A camera's name or, without one, its whole spec.
std::string title_of(const NamedSpec& camera);
/// The same, with a number after a name that is used twice.
std::vector<std::string> column_titles(std::span<const NamedSpec> cameras);

}  // namespace orbitlab::app
