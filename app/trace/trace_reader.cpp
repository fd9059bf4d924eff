#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/csv_numbers.hpp"
#include "trace/trace.hpp"
#include "trace/trace_header.hpp"
#include "trace/trace_rows.hpp"

namespace orbitlab::app {
namespace {

constexpr std::optional<std::uint8_t> index_of_event_word(std::string_view word) {
  for (std::size_t i = 0; i < event_words.size(); ++i) {
    const std::string_view known = event_words[i].word;
    // Letter by letter: for words this short, a call to memcmp costs more.
    if (std::ranges::equal(known, word, [](char a, char b) { return a == b; }))
      return static_cast<std::uint8_t>(i);
  }
  return std::nullopt;
}

[[noreturn]] void refuse_missing_column(Column column) {
  throw Error(fmt::format("this row needs a column named {}", name_of(column)));
}

/// Turns the rows below a header into TraceRows. Throws Error with the cause.
class TraceRowReader {
 public:
  TraceRowReader(CsvReader& csv, const TraceHeader& header, TraceRows& rows)
      : csv_(csv), header_(header), rows_(rows), numbers_(header.separator) {
    for (std::size_t i = 0; i < pose_column_count; ++i) {
      first_pose_place_ = std::min(first_pose_place_, header.place(pose_column(i)));
    }
  }

  void read_all() {
    while (const std::optional<CsvCells> cells = csv_.next_row(header_.separator)) {
      cells_ = {cells->data(), cells->size()};
      if (csv_.is_unfinished()) [[unlikely]] {
        read_unfinished_row();
      } else {
        read_row();
      }
    }
    if (!header_.has(Column::event) && rows_.size() > 0) {
      rows_.add(PlainRow{.word_index = *index_of_event_word("release")}, nullptr,
                rows_.line(rows_.size() - 1));
    }
  }

  [[nodiscard]] const CsvNumbers& numbers() const { return numbers_; }

 private:
  [[nodiscard]] std::string_view cell(Column column) const {
    const std::size_t place = header_.place(column);
    return place < cells_.size() ? cells_[place] : std::string_view();
  }

  [[gnu::always_inline]] double number(Column column) {
    if (!header_.has(column)) refuse_missing_column(column);
    return numbers_.read(cell(column), name_of(column), csv_.line());
  }

  /// We write every cell of every row, so in our own file a short last row is what a kill left.
  void read_unfinished_row() {
    const bool is_short = csv_.cell_count() < header_.cell_count;
    const bool is_ours =
        header_.has_tag && header_.place(Column::details) + 1 == header_.cell_count;
    if (is_ours && (is_short || csv_.ends_in_quotes()) && line_is_last()) return;
    if (csv_.ends_in_quotes()) throw Error("a quote is opened and never closed");
    try {
      read_row();
    } catch (const Error& error) {
      if (is_ours && lacks_details()) return;
      if (!is_short) throw;
      throw Error(
          fmt::format("{}; the file seems to end in mid-row, so delete this line", error.what()));
    }
  }

  /// Cut off just before the details, without which this kind of row is not whole.
  [[nodiscard]] bool lacks_details() const {
    const std::string_view word = cell(Column::event);
    const auto index = index_of_event_word(word);
    return cell(Column::details).empty() &&
           (word == world_word || (index && event_words[*index].kind > EventKind::resize));
  }

  /// An open quote further up would swallow whole rows.
  [[nodiscard]] bool line_is_last() const {
    return cells_.empty() || cells_.back().find('\n') == std::string_view::npos;
  }

  void read_row() {
    if (csv_.has_hash()) [[unlikely]] {
      cut_comment();
    }
    if (cells_.empty() || (cells_[0].starts_with('#') && is_csv_comment(cells_[0]))) return;
    if (cells_.size() > header_.cell_count) [[unlikely]] {
      throw Error(fmt::format(
          "the row has {} cells and the header has {}{}", cells_.size(), header_.cell_count,
          header_.separator == ',' ? "; put quotes around a cell that has a comma in it" : ""));
    }
    if (!header_.has(Column::event)) {
      constexpr std::uint8_t press = *index_of_event_word("rotate");
      constexpr std::uint8_t move = *index_of_event_word("move");
      if (!cell(Column::x).empty() || !is_blank_row()) read_event(rows_.size() == 0 ? press : move);
    } else if (const auto index = index_of_event_word(cell(Column::event))) {
      read_event(*index);
    } else if (!is_blank_row()) {
      read_unusual_row();
    }
  }

  [[nodiscard]] bool is_blank_row() const {
    return std::ranges::all_of(cells_, [](std::string_view c) { return bare_cell(c).empty(); });
  }

  /// A comment may follow a row. In a column of somebody else's, '#' is text.
  void cut_comment() {
    for (std::size_t place = 0; place < cells_.size(); ++place) {
      const bool is_foreign = place < header_.cell_count &&
                              std::ranges::find(header_.places, place) == header_.places.end();
      const std::string_view text = cells_[place];
      const std::size_t hash = text.find('#');
      if (is_foreign || hash == std::string_view::npos || !is_csv_comment(text.substr(hash)) ||
          (hash > 0 && text[hash - 1] != ' ') || text.starts_with("###")) {
        continue;
      }
      cut_cells_.assign(cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(place));
      if (hash > 0) cut_cells_.push_back(bare_cell(text.substr(0, hash)));
      cells_ = cut_cells_;
      return;
    }
  }

  /// Null if the row has none.
  const Pose* read_pose() {
    if (cells_.size() <= first_pose_place_) return nullptr;
    std::size_t filled = 0;
    for (std::size_t i = 0; i < pose_column_count; ++i) {
      if (!cell(pose_column(i)).empty()) ++filled;
    }
    if (filled == 0) return nullptr;
    std::size_t i = 0;
    for (glm::dvec3* v : {&pose_.eye, &pose_.target, &pose_.up}) {
      for (double* part : {&v->x, &v->y, &v->z}) *part = number(pose_column(i++));
    }
    return &pose_;
  }

  void read_event(std::uint8_t word_index) {
    const EventKind kind = event_words[word_index].kind;
    PlainRow row{.word_index = word_index};
    if (!cell(Column::time).empty()) row.time_s = number(Column::time);
    if (has_position(kind)) row.position_px = {number(Column::x), number(Column::y)};
    if (kind == EventKind::wheel) row.notches = number(Column::amount);
    const bool is_plain = kind <= EventKind::resize || kind == EventKind::toggle_projection;
    if (is_plain && cell(Column::details).empty()) {
      rows_.add(row, read_pose(), csv_.line());
    } else {
      add_with_details(row.event());
    }
  }

  void read_unusual_row() {
    const std::string word = lowercase(bare_cell(cell(Column::event)));
    if (const auto index = index_of_event_word(word)) {
      read_event(*index);
    } else if (word == pose_word) {
      if (read_pose() == nullptr) throw Error("a pose row needs the nine columns eye_x to up_z");
      add_with_details(PoseChange{.pose = pose_});
    } else if (word == camera_word) {
      const std::string_view spec = text_of_csv_cell(cell(Column::spec));
      if (spec.empty()) throw Error("a camera row needs a spec column that names the camera");
      add_with_details(CameraChange{.index = camera_index(), .spec = std::string(spec)});
    } else if (word == removal_word) {
      add_with_details(CameraRemoval{.index = camera_index()});
    } else if (word == world_word) {
      add_with_details(WorldChange{});
    } else {
      refuse_event(word);
    }
  }

  [[noreturn]] void refuse_event(const std::string& word) const {
    if (word.empty()) {
      throw Error("event is empty; every row needs one, so delete a row of units or totals");
    }
    if (word == name_of(Column::event))
      throw Error("a second header row; keep one trace to a file");
    std::vector<std::string> words;
    words.reserve(event_words.size());
    for (const EventWord& each : event_words) words.emplace_back(each.word);
    for (const auto each : {pose_word, camera_word, removal_word, world_word}) {
      words.emplace_back(each);
    }
    throw Error(unknown_word_message("event", bare_cell(cell(Column::event)), words));
  }

  std::size_t camera_index() {
    const double place = number(Column::amount);
    if (!(place >= 1 && place <= most_cameras) || place != std::trunc(place)) {
      throw Error(fmt::format("amount is the camera's place, a whole number from 1 to {}, not {}",
                              most_cameras, place));
    }
    return static_cast<std::size_t>(place) - 1;
  }

  void add_with_details(Action action) {
    const std::string_view details = cell(Column::details);
    apply_details(action, details);
    rows_.add(std::move(action), read_pose(), csv_.line(),
              details.size() + cell(Column::spec).size());
  }

  CsvReader& csv_;
  const TraceHeader header_;
  TraceRows& rows_;
  CsvNumbers numbers_;
  std::size_t first_pose_place_ = TraceHeader::absent;
  CsvCells cells_;
  std::vector<std::string_view> cut_cells_;
  Pose pose_;
};

Trace trace_from(TextSource source, const std::string& name) {
  CsvReader csv(std::move(source));
  auto rows = std::make_shared<TraceRows>();
  std::optional<TraceHeader> header;
  std::optional<CsvNumbers::Doubt> doubt;
  const auto at_line = [&](std::size_t line, std::string_view cause) {
    return Error(fmt::format("{}, line {}: {}", name, line, cause));
  };
  try {
    header = read_trace_header(csv);
    if (header) {
      TraceRowReader reader(csv, *header, *rows);
      reader.read_all();
      doubt = reader.numbers().doubt();
    }
  } catch (const Error& error) {
    throw at_line(csv.line(), error.what());
  }
  if (doubt) throw at_line(doubt->line, doubt->cause);
  if (!header) throw Error(name + ": it is empty, or has only comments");
  // A recording in which nothing happened is whole. Anything else without rows is a failed export.
  if (rows->size() == 0 && !header->has_tag) throw Error(name + ": it has a header and no rows");
  return {name, std::move(rows)};
}

TextSource open_trace_file(const std::filesystem::path& path) {
  try {
    return TextSource::of_file(path);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

}  // namespace

Trace read_trace(const std::filesystem::path& path) {
  return trace_from(open_trace_file(path), path.string());
}

Trace parse_trace(std::string_view bytes, const std::string& name) {
  return trace_from(TextSource::of_bytes(bytes), name);
}

}  // namespace orbitlab::app
