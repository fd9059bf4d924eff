#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/csv_numbers.hpp"
#include "trace/trace.hpp"
#include "trace/trace_header.hpp"

namespace orbitlab::app {
namespace {

/// Null if the word stands for no Event.
const EventWord* find_event_word(std::string_view word) {
  const auto found = std::ranges::find(event_words, word, &EventWord::word);
  return found == event_words.end() ? nullptr : &*found;
}

/// Whether a row of that kind is not whole without its `details`.
bool needs_details(EventKind kind) {
  return kind == EventKind::focus || kind == EventKind::fit || kind == EventKind::axis_view;
}

/// Turns the rows below a header into those of a Trace. Throws Error with the cause.
class TraceRowReader {
 public:
  TraceRowReader(CsvReader& csv, const TraceHeader& header, Trace& trace)
      : csv_(csv), header_(header), trace_(trace), numbers_(header.separator) {
    for (std::size_t i = 0; i < pose_column_count; ++i) {
      first_pose_place_ = std::min(first_pose_place_, header.place(pose_column(i)));
    }
  }

  void read_all() {
    while (const std::optional<CsvCells> cells = csv_.next_row(header_.separator)) {
      cells_ = {cells->data(), cells->size()};
      if (csv_.is_unfinished()) {
        read_unfinished_row();
      } else {
        read_row();
      }
    }
    if (!header_.has(Column::event) && trace_.size() > 0) {
      trace_.add_plain(Event::release(), nullptr, trace_.line(trace_.size() - 1));
    }
  }

  [[nodiscard]] const CsvNumbers& numbers() const { return numbers_; }

 private:
  [[nodiscard]] std::string_view cell(Column column) const {
    const std::size_t place = header_.place(column);
    return place < cells_.size() ? cells_[place] : std::string_view();
  }

  [[gnu::always_inline]] double number(Column column) {
    if (!header_.has(column)) {
      throw Error(fmt::format("this row needs a column named {}", name_of(column)));
    }
    return numbers_.read(cell(column), name_of(column), csv_.line());
  }

  /// The last row, if it has no line end. orbitlab writes every cell of every row, so in its own
  /// file a short one was cut off by a kill, and is dropped.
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
    const EventWord* known = find_event_word(word);
    return cell(Column::details).empty() &&
           (word == world_word || (known != nullptr && needs_details(known->kind)));
  }

  /// False if a quote that was left open further up has swallowed whole rows.
  [[nodiscard]] bool line_is_last() const {
    return cells_.empty() || cells_.back().find('\n') == std::string_view::npos;
  }

  void read_row() {
    if (csv_.has_hash()) {
      cut_comment();
    }
    if (cells_.empty() || (cells_[0].starts_with('#') && is_csv_comment(cells_[0]))) return;
    if (cells_.size() > header_.cell_count) {
      throw Error(fmt::format(
          "the row has {} cells and the header has {}{}", cells_.size(), header_.cell_count,
          header_.separator == ',' ? "; put quotes around a cell that has a comma in it" : ""));
    }
    if (!header_.has(Column::event)) {
      if (is_blank_row()) return;
      read_event(trace_.size() == 0 ? EventKind::press : EventKind::move, DragKind::rotate);
    } else if (const EventWord* known = find_event_word(cell(Column::event))) {
      read_event(known->kind, known->drag);
    } else if (!is_blank_row()) {
      read_unusual_row();
    }
  }

  [[nodiscard]] bool is_blank_row() const {
    return std::ranges::all_of(cells_, [](std::string_view c) { return bare_cell(c).empty(); });
  }

  /// A comment may follow a row. In a column that we ignore, '#' is just text.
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

  void read_event(EventKind kind, DragKind drag) {
    event_.kind = kind;
    event_.drag = drag;
    event_.time_s.reset();
    if (!cell(Column::time).empty()) event_.time_s = number(Column::time);
    event_.position_px.x = has_position(kind) ? number(Column::x) : 0;
    event_.position_px.y = has_position(kind) ? number(Column::y) : 0;
    event_.notches = kind == EventKind::wheel ? number(Column::amount) : 0;
    if (cell(Column::details).empty() && !needs_details(kind)) {
      trace_.add_plain(event_, read_pose(), csv_.line());
    } else {
      add_with_details(event_);
    }
  }

  void read_unusual_row() {
    const std::string word = lowercase(bare_cell(cell(Column::event)));
    if (const EventWord* known = find_event_word(word)) {
      read_event(known->kind, known->drag);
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
    trace_.add_detailed(std::move(action), read_pose(), csv_.line(),
                        details.size() + cell(Column::spec).size());
  }

  CsvReader& csv_;
  const TraceHeader header_;
  Trace& trace_;
  CsvNumbers numbers_;
  std::size_t first_pose_place_ = TraceHeader::absent;
  CsvCells cells_;
  std::vector<std::string_view> cut_cells_;
  Event event_;  ///< Reused, since to clear a new one for each row takes a tenth of the time.
  Pose pose_;
};

Trace trace_from(TextSource source, const std::string& name) {
  CsvReader csv(std::move(source));
  Trace trace(name);
  std::optional<TraceHeader> header;
  std::optional<CsvNumbers::Doubt> doubt;
  const auto at_line = [&](std::size_t line, std::string_view cause) {
    return Error(fmt::format("{}, line {}: {}", name, line, cause));
  };
  try {
    header = read_trace_header(csv);
    if (header) {
      TraceRowReader reader(csv, *header, trace);
      reader.read_all();
      doubt = reader.numbers().doubt();
    }
  } catch (const Error& error) {
    throw at_line(csv.line(), error.what());
  }
  if (doubt) throw at_line(doubt->line, doubt->cause);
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

Trace read_trace(const std::filesystem::path& path) {
  return trace_from(open_trace_file(path), path.string());
}

Trace parse_trace(std::string_view bytes, const std::string& name) {
  return trace_from(TextSource::of_bytes(bytes), name);
}

}  // namespace orbitlab::app
