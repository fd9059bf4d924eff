#pragma once

#include "files/trace_writer.hpp"
#include "lab/line_up.hpp"
#include "lab/trail.hpp"

namespace orbitlab::lab {

/// A camera, and where it is.
struct PlacedCamera {
  Spec spec;
  SavedView state{};
};

/// A line-up whose every change can be recorded. Whatever happens to it happens as actions, even a
/// rewind, so a recording misses nothing.
class Stage {
 public:
  Stage(CameraShelf& shelf, const std::vector<Spec>& specs, const Setup& setup)
      : line_up_(shelf, specs, setup) {}

  [[nodiscard]] const LineUp& line_up() const { return line_up_; }
  /// What is done through this is not recorded.
  [[nodiscard]] LineUp& unrecorded_line_up() { return line_up_; }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] std::vector<PlacedCamera> placed_cameras() const;

  /// See LineUp::apply. If the recording cannot be written it ends, and MachineError is thrown.
  bool apply(const files::Action& action);

  /// New cameras with nothing pending, at time 0.
  void set_scene(const Viewport& viewport, const World& world,
                 const std::vector<PlacedCamera>& cameras);
  void rewind(const Setup& setup, const std::vector<Spec>& specs);

  /// Starts a new measurement, since a replay cannot know what had accumulated.
  void start_recording(const std::filesystem::path& path);
  void flush_recording();
  void stop_recording();
  void finish_recording();
  [[nodiscard]] bool is_recording() const { return recorder_ != nullptr; }
  [[nodiscard]] const std::filesystem::path& recording_path() const { return recording_path_; }

 private:
  template <class Write>
  void record(const Write& write);

  LineUp line_up_;
  Trail trail_;
  std::unique_ptr<files::TraceWriter> recorder_;
  std::filesystem::path recording_path_;
  std::exception_ptr recording_failure_;
};

}  // namespace orbitlab::lab
