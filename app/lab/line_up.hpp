#pragma once

#include "files/action.hpp"
#include "lab/camera_shelf.hpp"
#include "lab/entrant.hpp"

namespace orbitlab::lab {

/// The cameras that are compared. The window and the commands both change them through `apply`
/// alone, so the same actions give the same poses in either.
class LineUp {
 public:
  /// Throws Error if a camera cannot take the setup. There must be a camera.
  LineUp(CameraShelf& shelf, const std::vector<Spec>& specs, const Setup& setup);

  [[nodiscard]] const std::vector<Entrant>& entrants() const { return entrants_; }
  [[nodiscard]] std::vector<Spec> specs() const;
  [[nodiscard]] std::vector<CameraStatus> statuses() const;
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] double now_s() const { return clock_.now_s(); }
  [[nodiscard]] bool is_moving() const;

  /// Every action but the frames.
  [[nodiscard]] std::uint64_t event_count() const { return event_count_; }
  void restart_count() { event_count_ = 0; }

  /// False if a pose or a world was refused, and the old one stays. Throws Error, with nothing
  /// changed, for a camera that cannot be made or a place that does not exist.
  bool apply(const files::Action& action);

  /// Makes the cameras of that name again where they are, after their code has changed.
  void remake(const std::string& name);

  /// For a fast-forward, which runs each camera by itself and then says how far they came.
  [[nodiscard]] std::vector<Entrant>& lend() { return entrants_; }
  void take_back(std::uint64_t events) { event_count_ += events; }

 private:
  bool apply_one(const Event& event);
  bool apply_one(const files::PoseChange& change);
  bool apply_one(const files::CameraChange& change);
  bool apply_one(const files::CameraRemoval& removal);
  bool apply_one(const files::WorldChange& change);
  [[nodiscard]] std::size_t free_color_index() const;

  CameraShelf* shelf_;
  std::vector<Entrant> entrants_;
  Viewport viewport_;
  World world_;
  detail::Clock clock_;
  std::uint64_t event_count_ = 0;
};

/// `spec` with every value of `source` that it has a key for and allows.
Spec with_values_of(Spec spec, const Spec& source);

}  // namespace orbitlab::lab
