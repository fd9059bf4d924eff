#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/csv_rows.hpp"
#include "trace/forms/drags.hpp"
#include "trace/forms/targets.hpp"
#include "trace/forms/units.hpp"
#include "trace/json_row.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {
namespace {

/// What is no row is skipped. Throws Error with the cause.
void read_json_rows(CsvReader& lines, RowReader& rows, SkippedLines& skipped) {
  std::vector<std::string> names;
  for (std::string_view next; !(next = peek_json_row(lines)).empty();
       lines.skip_text(next.size())) {
    const std::string_view text = without_blanks(next);
    if (text.empty() || is_csv_comment(text) || text.starts_with("```")) continue;
    std::optional<JsonRow> row = json_row_in(text);
    if (row && row->names != names) {
      std::optional<Columns> columns = columns_named(row->names);
      if (columns) {
        rows.use(std::move(*columns));
        names = row->names;
      } else {
        row.reset();
      }
    }
    if (row) {
      rows.read(std::vector<std::string_view>(row->cells.begin(), row->cells.end()), lines.line());
    } else {
      const bool is_cut = text.starts_with("{\"") && !text.ends_with('}');
      skipped.add(is_cut ? Skip::cut_row : Skip::stray_line, lines.line(), "it is not a row");
    }
  }
}

void read_rows(CsvReader& csv, const TraceHeader& header, const LogConventions& conventions,
               Trace& trace) {
  RowReader rows(trace, header, conventions);
  SkippedLines skipped;
  if (header.is_json) {
    read_json_rows(csv, rows, skipped);
  } else {
    read_csv_rows(csv, header, trace, rows, skipped);
  }
  if (const auto doubt = rows.numbers().doubt()) {
    throw LineError(
        doubt->line,
        "the comma in " + in_quotes(doubt->text) +
            " may mark decimals or thousands; write it with a decimal point, or without the comma");
  }
  if (!skipped.is_empty()) {
    if (trace.size() == 0 && !header.has_tag) {
      throw LineError(skipped.first_line(), skipped.first_cause());
    }
    trace.form().skipped = trace.name() + ": " + skipped.warning();
  }
  rows.finish();
  // Only the poses of somebody else's log can show what its numbers must mean.
  const bool is_foreign_log = trace.is_log() && !header.has_tag;
  if (header.columns.names_milliseconds) {
    convert_milliseconds(trace);
  } else if (is_foreign_log) {
    settle_time_unit(trace);
  }
  if (!header.has_tag) add_missing_press(trace, rows.delta_origin_px());
  const bool was_centred = is_foreign_log && settle_pointer_unit(trace, conventions);
  if (conventions.pointer_y_is_up && !was_centred) flip_pointer_y(trace, conventions);
  find_targets(trace);
  if (rows.has_raw_presses() && trace.is_log()) tell_drags_apart(trace);
}

Trace trace_from(TextSource source, const std::string& name, const LogConventions& conventions) {
  CsvReader csv(std::move(source));
  Trace trace(name);
  std::optional<TraceHeader> header;
  const auto at_line = [&](std::size_t line, std::string_view cause) {
    return Error(fmt::format("{}, line {}: {}", name, line, cause));
  };
  try {
    header = read_trace_header(csv);
    if (header) read_rows(csv, *header, conventions, trace);
  } catch (const LineError& error) {
    throw at_line(error.line(), error.what());
  } catch (const Error& error) {
    throw at_line(csv.line(), error.what());
  }
  if (!header) throw Error(name + ": it is empty, or has only comments");
  // A recording in which nothing happened is whole. Anything else without rows is a failed export.
  if (trace.size() == 0 && !header->has_tag) throw Error(name + ": it has a header and no rows");
  return trace;
}

TextSource open_trace_file(const std::filesystem::path& path) {
  try {
    return TextSource::of_file(path);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace

Trace read_trace(const std::filesystem::path& path, const LogConventions& conventions) {
  return trace_from(open_trace_file(path), path.string(), conventions);
}

Trace parse_trace(std::string_view bytes, const std::string& name,
                  const LogConventions& conventions) {
  return trace_from(TextSource::of_bytes(bytes), name, conventions);
}

}  // namespace orbitlab::app
