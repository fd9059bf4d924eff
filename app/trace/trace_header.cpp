#include "trace/trace_header.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/json_row.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

constexpr std::string_view trace_separators = ",;\t|";
constexpr std::string_view header_advice =
    "a trace needs a header row such as time,event,x,y,amount, or a JSON object for each event";

/// The cells of one line, the empty ones too. None if it is not CSV with this separator.
std::vector<std::string> cells_of_line(std::string_view line, char separator) {
  CsvReader csv(TextSource::of_bytes(line));
  try {
    const CsvCells cells = csv.next_row(separator).value_or(CsvCells());
    if (csv.has_text_after_quote()) return {};
    std::vector<std::string> all(cells.begin(), cells.end());
    all.resize(csv.cell_count());
    return all;
  } catch (const Error&) {
    return {};
  }
}

std::optional<TraceHeader> header_in(std::string_view line, char separator) {
  std::optional<Columns> columns = columns_named(cells_of_line(line, separator));
  if (!columns) return std::nullopt;
  return TraceHeader{.columns = std::move(*columns), .separator = separator};
}

std::optional<TraceHeader> header_in(std::string_view line) {
  for (const char separator : trace_separators) {
    if (auto header = header_in(line, separator)) return header;
  }
  return std::nullopt;
}

/// Whether the line has only numbers, or an event and numbers, and so cannot be a title.
bool looks_like_data(std::string_view line, char separator) {
  std::size_t numbers = 0;
  std::size_t events = 0;
  std::size_t others = 0;
  for (std::string& cell : cells_of_line(line, separator)) {
    std::ranges::replace(cell, ',', '.');
    if (parse_number(cell)) {
      ++numbers;
    } else if (event_named(lowercase(cell)) != nullptr) {
      ++events;
    } else if (!cell.empty()) {
      ++others;
    }
  }
  return numbers >= 2 && (events > 0 || others == 0);
}

bool looks_like_data(std::string_view line) {
  return std::ranges::any_of(trace_separators,
                             [&](char separator) { return looks_like_data(line, separator); });
}

/// A title such as "Pointer x and y" has spaces too. So a line of words is the header only if many
/// of them name columns, and data with spaces follows it.
bool may_be_spaced_header(std::string_view line) {
  const std::vector<std::string> words = cells_of_line(line, ' ');
  const std::size_t known = known_name_count(words);
  return known >= 4 || (known > 1 && 2 * known > words.size());
}

bool is_spaced_data(std::string_view line) {
  const bool has_other_separator = line.find_first_of(";|") != std::string_view::npos ||
                                   line.find(", ") != std::string_view::npos;
  return !has_other_separator && looks_like_data(line, ' ');
}

std::string title_remark(std::size_t line, std::string_view text) {
  return fmt::format(" (line {}, {}, lacks the columns x and y)", line, in_quotes(text));
}

std::optional<TraceHeader> json_header_in(std::string_view line) {
  const std::optional<JsonRow> row = json_row_in(line);
  std::optional<Columns> columns = row ? columns_named(row->names) : std::nullopt;
  if (!columns) return std::nullopt;
  // A line of settings above a CSV file may have a key named "event" too.
  const bool has_event = columns->event.exists() &&
                         event_named(lowercase(row->cells[columns->event.place])) != nullptr;
  if (!has_event && !columns->has_pointer() && columns->pose.empty()) return std::nullopt;
  return TraceHeader{.columns = std::move(*columns), .is_json = true};
}

/// `csv` is at the header. The row below may show that the events are in a column of another name.
TraceHeader with_event_column(TraceHeader header, CsvReader& csv) {
  const std::string_view text = csv.peek_text();
  const std::size_t header_end = std::min(text.find_first_of("\r\n"), text.size());
  std::vector<std::string> names = cells_of_line(text.substr(0, header_end), header.separator);
  std::string_view row =
      text.substr(std::min(text.find_first_not_of("\r\n", header_end), text.size()));
  row = row.substr(0, row.find_first_of("\r\n"));
  name_event_column(names, cells_of_line(row, header.separator));
  header.columns = columns_named(names).value_or(header.columns);
  return header;
}

/// Throws Error for the tag of another version.
bool is_trace_tag(std::string_view comment) {
  const std::string text = lowercase(without_blanks(comment));
  if (!text.starts_with(trace_tag)) return false;
  std::string_view version = without_blanks(std::string_view(text).substr(trace_tag.size()));
  version = version.substr(0, version.find_first_of(",;\t|\" "));
  if (!parse_number(version)) return false;
  if (version == trace_version) return true;
  throw Error(fmt::format("this is a trace of version {}, and this orbitlab reads version {}",
                          version.substr(0, 20), trace_version));
}

}  // namespace

std::optional<TraceHeader> read_trace_header(CsvReader& csv) {
  constexpr std::size_t most_lines_above = 1000;
  constexpr std::size_t most_bytes_above = 1U << 20U;
  constexpr std::size_t longest_commented_header_bytes = 1000;
  std::optional<TraceHeader> header;
  std::string commented_header;  // NumPy and gnuplot put the header in a comment.
  std::string spaced_header;
  std::string first_title;
  bool has_tag = false;
  std::size_t bytes_above = 0;
  while (!header) {
    const std::optional<std::string_view> line = csv.peek_line();
    if (!line && first_title.empty()) return std::nullopt;
    if (!line || csv.line() > most_lines_above || bytes_above > most_bytes_above) {
      throw Error(fmt::format("no header row up to here{}; {}", first_title, header_advice));
    }
    bytes_above += line->size();
    const std::string_view text = without_blanks(*line);
    if (text.starts_with('#') || text.starts_with("\"#")) {
      const std::string_view comment = text.substr(text.find('#') + 1);
      has_tag = is_trace_tag(comment) || has_tag;
      if (comment.size() < longest_commented_header_bytes) {
        if (header_in(comment)) commented_header = comment;
        if (may_be_spaced_header(comment)) spaced_header = comment;
      }
    } else if (!text.empty() && begins_json_rows(csv.peek_text())) {
      const std::string_view object = peek_json_row(csv);
      header = json_header_in(object);
      if (header) break;
      if (first_title.empty()) first_title = title_remark(csv.line(), object);
      csv.skip_text(object.size());
      continue;
    } else if (is_spaced_data(*line) && !header_in(spaced_header) &&
               header_in(spaced_header, ' ')) {
      header = header_in(spaced_header, ' ');
      break;
    } else if (looks_like_data(*line)) {
      header = header_in(commented_header);
      if (header) break;
      throw Error(fmt::format("this is a row of data, and no header row is above it{}; {}",
                              first_title, header_advice));
    } else {
      header = header_in(*line);
      if (header && !header->columns.event.exists()) header = with_event_column(*header, csv);
      if (!header && may_be_spaced_header(text)) spaced_header = text;
      if (first_title.empty() && !text.empty()) first_title = title_remark(csv.line(), text);
    }
    csv.skip_line();
  }
  require_whole_pose(header->columns);
  header->has_tag = has_tag;
  return header;
}

}  // namespace orbitlab::app
