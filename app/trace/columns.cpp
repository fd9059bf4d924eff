#include "trace/columns.hpp"

#include <fmt/format.h>

#include <set>

#include "core/helpers.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

struct PoseLayout {
  PoseForm form;
  std::vector<std::string> names;
};

/// Of those that a header has in full, the first is read.
std::vector<PoseLayout> make_pose_layouts() {
  const auto layout = [](PoseForm form, std::initializer_list<std::string_view> stems) {
    PoseLayout made{form, {}};
    for (const std::string_view stem : stems) {
      for (const char part : std::string_view(stem.ends_with('q') ? "xyzw" : "xyz")) {
        made.names.push_back(std::string(stem) + part);
      }
    }
    return made;
  };
  std::vector<PoseLayout> layouts;
  for (const char* eye : {"eye_", "pos_"}) {
    layouts.push_back(layout(PoseForm::look_at, {eye, "target_", "up_"}));
    layouts.push_back(layout(PoseForm::direction, {eye, "dir_", "up_"}));
    layouts.push_back(layout(PoseForm::direction, {eye, "forward_", "up_"}));
    layouts.push_back(layout(PoseForm::quaternion, {eye, "q"}));
  }
  PoseLayout flat{PoseForm::view_matrix, {}};
  PoseLayout square{PoseForm::view_matrix, {}};
  for (int i = 0; i < 16; ++i) {
    flat.names.push_back(fmt::format("m{}", i));
    square.names.push_back(fmt::format("m{}{}", i / 4, i % 4));
  }
  layouts.insert(layouts.end(), {flat, square, layout(PoseForm::model_turn, {"model_q"})});
  return layouts;
}

const std::vector<PoseLayout>& pose_layouts() {
  static const std::vector<PoseLayout> layouts = make_pose_layouts();
  return layouts;
}

std::string without_underscores(std::string_view name) {
  std::string squeezed(name);
  std::erase(squeezed, '_');
  return squeezed;
}

class HeaderNames {
 public:
  explicit HeaderNames(const std::vector<std::string>& names) : names_(names.size()) {
    std::ranges::transform(names, names_.begin(), squeezed_column_name);
  }

  [[nodiscard]] bool has(std::string_view name) const { return count(name) > 0; }

  /// `name` must outlive the field.
  [[nodiscard]] Field field(std::string_view name) const {
    if (count(name) > 1) throw Error(fmt::format("the header has two columns named {}", name));
    const auto found = std::ranges::find(names_, without_underscores(name));
    if (found == names_.end()) return {.name = name};
    return {.name = name, .place = static_cast<std::size_t>(found - names_.begin())};
  }

  /// A name that comes twice is left to whatever else the file uses it for.
  [[nodiscard]] Field single_field(std::string_view name) const {
    return count(name) == 1 ? field(name) : Field{.name = name};
  }

  [[nodiscard]] std::size_t count_of(const PoseLayout& layout) const {
    const auto is_there = [&](const std::string& name) { return has(name); };
    return static_cast<std::size_t>(std::ranges::count_if(layout.names, is_there));
  }

 private:
  [[nodiscard]] std::ptrdiff_t count(std::string_view name) const {
    return std::ranges::count(names_, without_underscores(name));
  }

  std::vector<std::string> names_;
};

/// Null if there is none.
const PoseLayout* whole_layout_in(const HeaderNames& names) {
  const auto found = std::ranges::find_if(pose_layouts(), [&](const PoseLayout& layout) {
    return std::ranges::all_of(layout.names, [&](const auto& name) { return names.has(name); });
  });
  return found == pose_layouts().end() ? nullptr : &*found;
}

/// Names such as pos_x may mean something else in a trace, so only a part of a look-at is a fault.
std::string missing_pose_columns(const HeaderNames& names) {
  if (names.count_of(pose_layouts().front()) == 0) return {};
  const PoseLayout& nearest = *std::ranges::max_element(
      pose_layouts(), {}, [&](const PoseLayout& layout) { return names.count_of(layout); });
  std::vector<std::string> missing = nearest.names;
  std::erase_if(missing, [&](const std::string& name) { return names.has(name); });
  return joined(missing, ", ");
}

}  // namespace

std::vector<Field> Columns::fields() const {
  std::vector<Field> all{time, event, x, y, dx, dy, amount, spec, details};
  all.insert(all.end(), pose.begin(), pose.end());
  std::erase_if(all, [](const Field& field) { return !field.exists(); });
  return all;
}

std::string squeezed_column_name(std::string_view cell) {
  // Two files that are joined have the second one's byte-order mark before its header.
  constexpr std::string_view mark = "\xef\xbb\xbf";
  if (cell.starts_with(mark)) cell.remove_prefix(mark.size());
  std::string name = lowercase(without_blanks(cell));
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  for (const std::string_view unit : {"(s)", "[s]", "(px)", "[px]"}) {
    if (name.ends_with(unit)) name.resize(name.size() - unit.size());
  }
  return name == "time(ms)" || name == "time[ms]" ? "timems" : name;
}

std::size_t known_name_count(const std::vector<std::string>& names) {
  static const std::set<std::string> known = [] {
    std::set<std::string> all{"time", "timems", "event",  "x",    "y",
                              "dx",   "dy",     "amount", "spec", "details"};
    for (const PoseLayout& layout : pose_layouts()) {
      for (const std::string& name : layout.names) all.insert(without_underscores(name));
    }
    return all;
  }();
  return static_cast<std::size_t>(std::ranges::count_if(
      names, [](const std::string& name) { return known.contains(squeezed_column_name(name)); }));
}

void name_event_column(std::vector<std::string>& names, const std::vector<std::string>& cells) {
  if (std::ranges::find(names, "event") != names.end()) return;
  std::string* found = nullptr;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string name = squeezed_column_name(names[i]);
    if (name == "event") return;
    const bool may_be_it = name == "type" || name == "eventtype" || name == "action";
    if (may_be_it && i < cells.size() && event_named(lowercase(cells[i])) != nullptr)
      found = &names[i];
  }
  if (found != nullptr) *found = "event";
}

std::optional<Columns> columns_named(const std::vector<std::string>& names) {
  const std::size_t known = known_name_count(names);
  if (known == 0) return std::nullopt;
  const HeaderNames header(names);
  const PoseLayout* layout = whole_layout_in(header);
  // The word "event" among unknown words, as in "Event, camera test", is a title.
  const bool names_events = header.has("event") && (known > 1 || names.size() == 1);
  const bool names_pointer =
      (header.has("x") && header.has("y")) || (header.has("dx") && header.has("dy"));
  if (!names_events && !names_pointer && layout == nullptr) return std::nullopt;
  const bool names_milliseconds = !header.has("time") && header.single_field("time_ms").exists();
  Columns columns{.time = header.field(names_milliseconds ? "time_ms" : "time"),
                  .event = header.field("event"),
                  .x = header.field("x"),
                  .y = header.field("y"),
                  .dx = header.single_field("dx"),
                  .dy = header.single_field("dy"),
                  .amount = header.field("amount"),
                  .spec = header.field("spec"),
                  .details = header.field("details"),
                  .button = header.single_field("button"),
                  .buttons = header.single_field("buttons"),
                  .names_milliseconds = names_milliseconds,
                  .count = names.size()};
  if (layout == nullptr) {
    columns.lacks = missing_pose_columns(header);
    return columns;
  }
  columns.pose_form = layout->form;
  for (const std::string& name : layout->names) columns.pose.push_back(header.field(name));
  return columns;
}

void require_whole_pose(const Columns& columns) {
  if (!columns.lacks.empty()) throw Error("the pose is not whole: it lacks " + columns.lacks);
}

}  // namespace orbitlab::app
