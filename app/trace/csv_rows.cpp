#include "trace/csv_rows.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// 0 if it has no decimal point, or has an exponent.
std::size_t decimals_in(std::string_view cell) {
  const std::size_t point = cell.find_last_not_of("0123456789");
  return point != std::string_view::npos && cell[point] == '.' ? cell.size() - point - 1 : 0;
}

class CsvRows {
 public:
  CsvRows(CsvReader& csv, const TraceHeader& header, const Trace& trace, RowReader& rows,
          SkippedLines& skipped)
      : csv_(csv),
        columns_(header.columns),
        fields_(columns_.fields()),
        separator_(header.separator),
        has_tag_(header.has_tag),
        trace_(trace),
        rows_(rows),
        skipped_(skipped) {}

  void read_all() {
    while (const std::optional<CsvCells> cells = csv_.next_row(separator_)) {
      cells_ = {cells->data(), cells->size()};
      const bool is_plain = !csv_.has_hash() && !csv_.has_text_after_quote() &&
                            !csv_.is_unfinished() && !is_wary_ && separator_ != ' ' &&
                            !cells_.empty() && cells_.size() <= columns_.count;
      try {
        if (is_plain) {
          rows_.read(cells_, csv_.line());
        } else {
          read_with_care();
        }
      } catch (const LineError&) {
        throw;
      } catch (const Error& error) {
        if (!forgive(error.what())) throw;
      }
    }
    skip_cut_row();
  }

 private:
  ORBITLAB_DETAIL_NOINLINE void read_with_care() {
    if (csv_.has_hash()) cut_comment();
    if (is_blank_or_comment()) return;
    if (separator_ == ' ') restore_blank_cells();
    if (csv_.is_unfinished() && is_surely_cut()) {
      refuse_cut_row();
      skipped_.add(Skip::cut_row, csv_.line(), "the only row is cut short");
      return;
    }
    if (csv_.ends_in_quotes()) throw LineError(csv_.line(), "a quote is opened and never closed");
    if (csv_.has_text_after_quote()) {
      throw Error("there is text after a closing quote; write a quote inside quotes as \"\"");
    }
    if (cells_.size() > columns_.count) {
      throw Error(fmt::format(
          "the row has {} cells and the header has {}{}", cells_.size(), columns_.count,
          separator_ == ',' ? "; put quotes around a cell that has a comma in it" : ""));
    }
    rows_.read(cells_, csv_.line());
    refuse_cut_row();
    if (is_wary_) rows_.allow_for_restart();
    is_wary_ = false;
  }

  /// False if the row that could not be read is an error.
  ORBITLAB_DETAIL_NOINLINE bool forgive(const std::string& cause) {
    if (is_blank_or_comment()) return true;
    const std::size_t count = separator_ == ' ' ? cells_.size() : csv_.cell_count();
    const std::optional<Skip> reason = reason_to_skip(
        {.cells = cells_, .cell_count = count, .is_unfinished = csv_.is_unfinished()}, columns_);
    if (!reason || reason == Skip::cut_row) refuse_cut_row();
    if (!reason) return false;
    if (reason == Skip::cut_row) {
      cut_line_ = csv_.line();
      cut_cause_ = cause;
    } else {
      // A program that was killed in mid-row prints the header when it runs again.
      if (reason == Skip::repeated_header) skip_cut_row();
      skipped_.add(*reason, csv_.line(), cause);
    }
    is_wary_ = is_wary_ || reason != Skip::stray_line;
    return true;
  }

  /// Only the last row of a run can have been cut, so a short one that another follows is faulty.
  void refuse_cut_row() const {
    if (cut_line_ != 0) throw LineError(cut_line_, cut_cause_);
  }

  void skip_cut_row() {
    if (cut_line_ != 0) skipped_.add(Skip::cut_row, cut_line_, cut_cause_);
    cut_line_ = 0;
  }

  [[nodiscard]] bool is_blank_or_comment() const {
    return std::ranges::all_of(cells_,
                               [](std::string_view c) { return without_blanks(c).empty(); }) ||
           is_csv_comment(cells_[0]);
  }

  /// The last row, with no line end, may read well and still have lost its end.
  [[nodiscard]] bool is_surely_cut() const {
    // A quote that was left open further up has swallowed whole rows.
    if (cells_.back().find('\n') != std::string_view::npos) return false;
    const bool is_short =
        separator_ == ' ' ? cells_.size() < columns_.count : csv_.cell_count() < columns_.count;
    const std::string word = lowercase(without_blanks(columns_.event.in(cells_)));
    const EventWord* known = event_named(word);
    // orbitlab writes every cell of every row.
    if (has_tag_ && columns_.details.place + 1 == columns_.count) {
      const bool needs = word == world_word || (known != nullptr && needs_details(known->kind));
      return is_short || csv_.ends_in_quotes() || (needs && columns_.details.in(cells_).empty());
    }
    if (columns_.event.exists() && known == nullptr) return false;
    const bool is_move = known == nullptr || known->kind == EventKind::move;
    const auto lacks = [&](const Field& field) { return field.place >= cells_.size(); };
    const bool lacks_pose = std::ranges::any_of(columns_.pose, lacks);
    return lacks_pose ? is_short && is_move && last_move_has_pose() && is_number_row()
                      : lacks_decimals();
  }

  [[nodiscard]] bool is_number_row() const {
    return columns_.event.exists() || parse_number(cells_.front()).has_value();
  }

  [[nodiscard]] bool last_move_has_pose() const {
    for (std::size_t row = trace_.size(); row-- > 0;) {
      const std::optional<Event> event = trace_.event(row);
      if (event && event->kind == EventKind::move) return trace_.observed_pose(row).has_value();
    }
    return false;
  }

  /// The row ends in a pose whose other numbers all have one count of decimals, as %f gives.
  [[nodiscard]] bool lacks_decimals() const {
    if (columns_.pose.empty() || columns_.pose.back().place + 1 != columns_.count) return false;
    const auto decimals = [&](const Field& field) { return decimals_in(field.in(cells_)); };
    const std::size_t usual = decimals(columns_.pose.front());
    const auto is_usual = [&](const Field& field) { return decimals(field) == usual; };
    const auto others = std::span(columns_.pose).first(columns_.pose.size() - 1);
    return usual >= 3 && std::ranges::all_of(others, is_usual) &&
           decimals(columns_.pose.back()) < usual;
  }

  /// A comment may follow a row. In a column that we ignore, '#' is just text.
  void cut_comment() {
    for (std::size_t place = 0; place < cells_.size(); ++place) {
      const bool is_foreign =
          place < columns_.count && std::ranges::count(fields_, place, &Field::place) == 0;
      const std::string_view text = cells_[place];
      const std::size_t hash = text.find('#');
      if (is_foreign || hash == std::string_view::npos || !is_csv_comment(text.substr(hash)) ||
          (hash > 0 && text[hash - 1] != ' ') || text.starts_with("###")) {
        continue;
      }
      own_cells_.assign(cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(place));
      if (hash > 0) own_cells_.push_back(without_blanks(text.substr(0, hash)));
      cells_ = own_cells_;
      return;
    }
  }

  /// Between spaces an empty cell shows only as a wider gap. Where a short row has one at x, y or
  /// amount, and its event has no use for them, they are taken to be empty.
  void restore_blank_cells() {
    if (cells_.size() >= columns_.count) return;
    const EventWord* known = event_named(lowercase(columns_.event.in(cells_)));
    if (known == nullptr) return;
    const std::size_t missing = columns_.count - cells_.size();
    std::vector<Field> blanks;
    if (known->kind != EventKind::wheel && missing % 2 == 1) blanks.push_back(columns_.amount);
    if (!has_position(known->kind) && missing >= 2) {
      blanks.push_back(columns_.x.exists() ? columns_.x : columns_.dx);
      blanks.push_back(columns_.y.exists() ? columns_.y : columns_.dy);
    }
    if (blanks.size() != missing || !std::ranges::all_of(blanks, &Field::exists)) return;
    std::ranges::sort(blanks, {}, &Field::place);
    const std::size_t first = blanks.front().place;
    if (first == 0 || first >= cells_.size()) return;
    if (cells_[first].data() - cells_[first - 1].data() < std::ssize(cells_[first - 1]) + 2) return;
    std::vector<std::string_view> restored(cells_.begin(), cells_.end());
    for (const Field& blank : blanks) {
      restored.emplace(restored.begin() + static_cast<std::ptrdiff_t>(blank.place));
    }
    own_cells_ = std::move(restored);
    cells_ = own_cells_;
  }

  CsvReader& csv_;
  const Columns columns_;
  const std::vector<Field> fields_;
  const char separator_;
  const bool has_tag_;
  const Trace& trace_;
  RowReader& rows_;
  SkippedLines& skipped_;
  CsvCells cells_;
  std::vector<std::string_view> own_cells_;
  bool is_wary_ = false;      ///< A header or a short row has come since the last row.
  std::size_t cut_line_ = 0;  ///< Of that short row, until it is skipped or refused.
  std::string cut_cause_;
};

}  // namespace

void read_csv_rows(CsvReader& csv, const TraceHeader& header, const Trace& trace, RowReader& rows,
                   SkippedLines& skipped) {
  CsvRows(csv, header, trace, rows, skipped).read_all();
}

}  // namespace orbitlab::app
