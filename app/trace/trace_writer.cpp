#include "trace/trace_writer.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/csv_reader.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

/// What an action puts in the columns before the pose, and in `spec`.
struct ActionCells {
  std::optional<double> time_s{};
  std::string_view word{};
  std::optional<double> x{};
  std::optional<double> y{};
  std::optional<double> amount{};
  std::string_view spec{};
};

ActionCells cells_of(const Event& event) {
  ActionCells cells{.time_s = event.time_s};
  for (const EventWord& each : event_words) {
    if (each.kind == event.kind && (event.kind != EventKind::press || each.drag == event.drag)) {
      cells.word = each.word;
      break;
    }
  }
  if (has_position(event.kind)) {
    cells.x = event.position_px.x;
    cells.y = event.position_px.y;
  }
  if (event.kind == EventKind::wheel) cells.amount = event.notches;
  return cells;
}

ActionCells cells_of(const PoseChange& /*change*/) { return {.word = pose_word}; }
ActionCells cells_of(const WorldChange& /*change*/) { return {.word = world_word}; }

ActionCells cells_of(const CameraChange& change) {
  return {
      .word = camera_word, .amount = static_cast<double>(change.index + 1), .spec = change.spec};
}

ActionCells cells_of(const CameraRemoval& removal) {
  return {.word = removal_word, .amount = static_cast<double>(removal.index + 1)};
}

/// The shortest text that reads back as the same bits, and the comma after it.
void append_number_cell(std::string& row, const std::optional<double>& value) {
  if (value) {
    std::array<char, 32> digits{};
    row.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), *value).ptr);
  }
  row += ',';
}

void append_pose_cells(std::string& row, const Pose* pose) {
  if (pose == nullptr) {
    row.append(pose_column_count, ',');
    return;
  }
  for (const glm::dvec3& v : {pose->eye, pose->target, pose->up}) {
    for (const double number : {v.x, v.y, v.z}) append_number_cell(row, number);
  }
}

void append_metric_cells(std::string& row, const Observation* observation) {
  if (observation == nullptr) {
    row.append(metric_fields.size() + 1, ',');
    return;
  }
  for (const MetricField& field : metric_fields) {
    append_number_cell(row, observation->metrics.*field.member);
  }
  row += observation->metrics.upside_down ? "true," : "false,";
}

}  // namespace

TraceWriter::TraceWriter(const std::filesystem::path& path, TraceColumns columns, OutputKind kind)
    : file_(path, kind), columns_(columns) {
  std::string header = fmt::format("# {} {}\ntime,event,x,y,amount,", trace_tag, trace_version);
  for (const std::string_view name : pose_column_names) header.append(name) += ',';
  if (columns == TraceColumns::with_observations) {
    for (const MetricField& field : metric_fields) header.append(field.key) += ',';
    header += "upside_down,";
  }
  // The last cell is empty or in quotes, so a row that a kill cut short cannot pass for whole.
  file_.write(header + "spec,details\n");
}

void TraceWriter::write(const Action& action) { write_row(action, nullptr); }

void TraceWriter::write(const Action& action, const Observation& observation) {
  write_row(action, columns_ == TraceColumns::with_observations ? &observation : nullptr);
}

void TraceWriter::write_row(const Action& action, const Observation* observation) {
  const ActionCells cells = std::visit([](const auto& each) { return cells_of(each); }, action);
  row_.clear();
  append_number_cell(row_, cells.time_s);
  row_.append(cells.word) += ',';
  for (const auto& number : {cells.x, cells.y, cells.amount}) append_number_cell(row_, number);
  if (const auto* change = std::get_if<PoseChange>(&action)) {
    append_pose_cells(row_, &change->pose);
  } else {
    append_pose_cells(row_, observation == nullptr ? nullptr : &observation->pose);
  }
  if (columns_ == TraceColumns::with_observations) append_metric_cells(row_, observation);
  if (!cells.spec.empty()) row_ += csv_text_cell(cells.spec);
  row_ += ',';
  if (const std::string details = details_of(action); !details.empty()) {
    row_ += csv_text_cell(details);
  }
  row_ += '\n';
  file_.write(row_);
}

void TraceWriter::flush() { file_.flush(); }
void TraceWriter::commit() { file_.commit(); }

}  // namespace orbitlab::app
