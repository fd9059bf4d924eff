#include "trace/trace_header.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

constexpr std::string_view trace_separators = ",;\t|";
constexpr std::string_view header_advice =
    "a trace needs a header row such as time,event,x,y,amount, with commas, semicolons or tabs";

/// "eye_x", "Eye X" and "eyeX" are one name, and so are "x" and "x (px)".
std::string squeezed_column_name(std::string_view cell) {
  std::string name = lowercase(bare_cell(cell));
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  for (const std::string_view unit : {"(s)", "[s]", "(px)", "[px]"}) {
    if (name.ends_with(unit)) name.resize(name.size() - unit.size());
  }
  return name;
}

/// The cells of one line, the empty ones too. None if it is not CSV with this separator.
std::vector<std::string> cells_of_line(std::string_view line, char separator) {
  CsvReader csv(TextSource::of_bytes(line));
  try {
    const CsvCells cells = csv.next_row(separator).value_or(CsvCells());
    std::vector<std::string> all(cells.begin(), cells.end());
    all.resize(csv.cell_count());
    return all;
  } catch (const Error&) {
    return {};
  }
}

std::optional<TraceHeader> header_in(std::string_view line, char separator) {
  static const auto names = [] {
    std::array<std::string, column_names.size()> squeezed;
    std::ranges::transform(column_names, squeezed.begin(), squeezed_column_name);
    return squeezed;
  }();
  const std::vector<std::string> cells = cells_of_line(line, separator);
  TraceHeader header{.separator = separator, .cell_count = cells.size()};
  header.places.fill(TraceHeader::absent);
  std::string_view twice;
  std::size_t known = 0;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const auto* const found = std::ranges::find(names, squeezed_column_name(cells[place]));
    if (found == names.end()) continue;
    const auto column = static_cast<std::size_t>(found - names.begin());
    if (std::exchange(header.places[column], place) != TraceHeader::absent)
      twice = column_names[column];
    ++known;
  }
  // The word "event" among unknown words, as in "Event, camera test", is a title.
  const bool names_events = header.has(Column::event) && (known > 1 || cells.size() == 1);
  if (!names_events && !(header.has(Column::x) && header.has(Column::y))) return std::nullopt;
  if (!twice.empty()) throw Error(fmt::format("the header has two columns named {}", twice));
  return header;
}

std::optional<TraceHeader> header_in(std::string_view line) {
  for (const char separator : trace_separators) {
    if (auto header = header_in(line, separator)) return header;
  }
  return std::nullopt;
}

/// Whether the line has only numbers, or an event and numbers, and so cannot be a title.
bool looks_like_data(std::string_view line) {
  return std::ranges::any_of(trace_separators, [&](char separator) {
    std::size_t numbers = 0;
    std::size_t events = 0;
    std::size_t others = 0;
    for (std::string& cell : cells_of_line(line, separator)) {
      std::ranges::replace(cell, ',', '.');
      if (parse_number(cell)) {
        ++numbers;
      } else if (std::ranges::count(event_words, lowercase(cell), &EventWord::word) > 0) {
        ++events;
      } else if (!cell.empty()) {
        ++others;
      }
    }
    return numbers >= 2 && (events > 0 || others == 0);
  });
}

/// Throws Error for the tag of another version.
bool is_trace_tag(std::string_view comment) {
  const std::string text = lowercase(bare_cell(comment));
  if (!text.starts_with(trace_tag)) return false;
  std::string_view version = bare_cell(std::string_view(text).substr(trace_tag.size()));
  version = version.substr(0, version.find_first_of(",;\t|\" "));
  if (!parse_number(version)) return false;
  if (version == trace_version) return true;
  throw Error(fmt::format("this is a trace of version {}, and this orbitlab reads version {}",
                          version.substr(0, 20), trace_version));
}

void require_whole_pose(const TraceHeader& header) {
  std::vector<std::string> missing;
  for (std::size_t i = 0; i < pose_column_count; ++i) {
    if (!header.has(pose_column(i))) missing.emplace_back(name_of(pose_column(i)));
  }
  if (missing.empty() || missing.size() == pose_column_count) return;
  throw Error("a pose needs nine columns, and the header lacks " + joined(missing, ", "));
}

}  // namespace

std::optional<TraceHeader> read_trace_header(CsvReader& csv) {
  constexpr std::size_t most_lines_above = 1000;
  constexpr std::size_t most_bytes_above = 1U << 20U;
  constexpr std::size_t longest_commented_header_bytes = 1000;
  std::optional<TraceHeader> header;
  std::string commented_header;  // NumPy and gnuplot put the header in a comment.
  std::string first_title;
  bool has_tag = false;
  std::size_t bytes_above = 0;
  while (!header) {
    const std::optional<std::string_view> line = csv.peek_line();
    if (!line && first_title.empty()) return std::nullopt;
    if (!line || csv.line() > most_lines_above || bytes_above > most_bytes_above) {
      throw Error(fmt::format("no header row up to here{}; {}", first_title, header_advice));
    }
    if (line->find('\0') != std::string_view::npos) {
      throw Error("this is not a text file; a trace is CSV, so export a spreadsheet as that");
    }
    bytes_above += line->size();
    const std::string_view text = bare_cell(*line);
    if (text.starts_with('#') || text.starts_with("\"#")) {
      const std::string_view comment = text.substr(text.find('#') + 1);
      has_tag = is_trace_tag(comment) || has_tag;
      if (comment.size() < longest_commented_header_bytes && header_in(comment)) {
        commented_header = comment;
      }
    } else if (looks_like_data(*line)) {
      header = header_in(commented_header);
      if (header) break;
      throw Error(fmt::format("this is a row of data, and no header row is above it{}; {}",
                              first_title, header_advice));
    } else {
      header = header_in(*line);
      if (first_title.empty() && !text.empty()) {
        first_title =
            fmt::format(" (line {}, {}, lacks the columns x and y)", csv.line(), in_quotes(text));
      }
    }
    csv.skip_line();
  }
  require_whole_pose(*header);
  header->has_tag = has_tag;
  return header;
}

}  // namespace orbitlab::app
