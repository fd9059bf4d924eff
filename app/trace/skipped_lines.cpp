#include "trace/skipped_lines.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

bool is_number_cell(std::string_view cell) {
  std::string text(without_blanks(cell));
  std::ranges::replace(text, ',', '.');
  return parse_number(text).has_value();
}

/// Such as "-" or "1.5e", where a kill fell.
bool is_start_of_number(std::string_view cell) { return is_number_cell(std::string(cell) + '0'); }

/// Of the cells that should hold numbers.
struct CellCounts {
  std::size_t numbers = 0;
  std::size_t words = 0;
};

CellCounts count_cells(CsvCells cells, const Columns& columns) {
  CellCounts counts;
  for (const Field& field : columns.fields()) {
    const std::string_view cell = without_blanks(field.in(cells));
    const bool is_text =
        field == columns.event || field == columns.spec || field == columns.details;
    if (!is_text && !cell.empty())
      ++(is_start_of_number(cell) || is_number_cell(cell) ? counts.numbers : counts.words);
  }
  // Text beyond the header's columns is a sign of a sentence too.
  for (std::size_t place = columns.count; place < cells.size(); ++place) {
    if (!is_number_cell(cells[place])) ++counts.words;
  }
  return counts;
}

/// One letter off, or with two letters swapped.
bool is_slip_for_event(const std::string& word) {
  return std::ranges::any_of(all_event_words(), [&](const std::string& known) {
    const std::size_t distance = word.size() > 20 ? SIZE_MAX : edit_distance(word, known);
    return distance <= 1 || (distance == 2 && std::ranges::is_permutation(word, known));
  });
}

bool is_cut_short(const BadRow& row, const Columns& columns, const CellCounts& counts) {
  if (row.cell_count < columns.count) return row.is_unfinished || counts.words == 0;
  if (!row.is_unfinished || row.cell_count > columns.count) return false;
  const std::string_view last = row.cells.size() < columns.count ? "" : row.cells.back();
  return !is_number_cell(last) && is_start_of_number(last);
}

std::optional<Skip> reason_without_event(const BadRow& row, const Columns& columns,
                                         const CellCounts& counts) {
  const std::string word = lowercase(without_blanks(columns.event.in(row.cells)));
  const auto begins_with_it = [&](const std::string& known) { return known.starts_with(word); };
  const bool ends_in_event = row.cells.size() <= columns.event.place + 1 &&
                             row.cell_count < columns.count && counts.words == 0;
  if (ends_in_event && (!word.empty() || counts.numbers > 0) &&
      std::ranges::any_of(all_event_words(), begins_with_it)) {
    return Skip::cut_row;
  }
  const bool is_full = row.cell_count == columns.count;
  const bool is_well_formed =
      counts.words == 0 && (is_full || counts.numbers >= 2 || is_slip_for_event(word));
  // A decimal comma in the time has pushed the event along.
  const auto is_event = [](std::string_view cell) {
    return event_named(lowercase(cell)) != nullptr;
  };
  const bool is_shifted =
      counts.numbers >= counts.words && std::ranges::any_of(row.cells, is_event);
  if (is_well_formed || is_shifted || counts.numbers > 2 * counts.words + 2) return std::nullopt;
  return Skip::stray_line;
}

bool is_repeated_header(CsvCells cells, const Columns& columns) {
  const std::vector<std::string> names(cells.begin(), cells.end());
  const std::optional<Columns> named =
      known_name_count(names) > 0 ? columns_named(names) : std::nullopt;
  if (!named) return false;
  if (named->fields() == columns.fields()) return true;
  if (2 * known_name_count(names) <= names.size()) return false;
  throw Error("a second header row, with other columns; keep one trace to a file");
}

}  // namespace

std::optional<Skip> reason_to_skip(const BadRow& row, const Columns& columns) {
  if (is_repeated_header(row.cells, columns)) return Skip::repeated_header;
  const CellCounts counts = count_cells(row.cells, columns);
  if (columns.event.exists()) {
    const std::string word = lowercase(without_blanks(columns.event.in(row.cells)));
    if (std::ranges::count(all_event_words(), word) == 0) {
      return reason_without_event(row, columns, counts);
    }
  } else if (counts.words > counts.numbers) {
    // "12 px" is a faulty cell, and no message.
    const auto is_measure = [](std::string_view cell) {
      return is_start_of_number(cell.substr(0, 1));
    };
    if (row.cell_count != columns.count || !std::ranges::all_of(row.cells, is_measure)) {
      return Skip::stray_line;
    }
  }
  return is_cut_short(row, columns, counts) ? std::optional(Skip::cut_row) : std::nullopt;
}

void SkippedLines::add(Skip reason, std::size_t line, std::string_view cause) {
  Tally& tally = tallies_.at(static_cast<std::size_t>(reason));
  if (tally.count++ == 0) tally.first_line = line;
  if (!is_empty()) return;
  first_line_ = line;
  first_cause_ = cause;
}

std::string SkippedLines::warning() const {
  constexpr std::array<std::string_view, 3> one{"one that is not a row", "a repeated header",
                                                "a row cut short"};
  constexpr std::array<std::string_view, 3> many{"that are not rows", "repeated headers",
                                                 "rows cut short"};
  std::size_t total = 0;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < tallies_.size(); ++i) {
    const auto [count, line] = tallies_[i];
    total += count;
    if (count == 1) parts.push_back(fmt::format("{} (line {})", one[i], line));
    if (count > 1)
      parts.push_back(fmt::format("{} {} (the first is line {})", count, many[i], line));
  }
  return fmt::format("skipped {} line{}: {}", total, total == 1 ? "" : "s", joined(parts, ", "));
}

}  // namespace orbitlab::app
