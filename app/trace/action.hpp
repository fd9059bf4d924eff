// All that can happen to a line-up of cameras. Each is one row of a trace.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "orbitlab/event.hpp"
#include "orbitlab/saved_view.hpp"

namespace orbitlab::app {

inline constexpr std::size_t most_cameras = 64;

/// Every camera takes this pose: a reset, an alignment, or one that was typed in.
struct PoseChange {
  Pose pose{};
  std::optional<Lens> lens{};  ///< Without one, each camera keeps its own.
  double transition_s = 0;

  bool operator==(const PoseChange&) const = default;
};

/// Where the player of a log puts each of its poses, for a camera of the line-up to show.
struct LoggedPose {
  Pose pose{};
};

/// The camera at `index` becomes `spec`. One past the last adds a camera.
struct CameraChange {
  std::size_t index = 0;  ///< From 0. A trace counts places from 1.
  std::string spec{};
  std::optional<SavedView> state{};  ///< Where it starts, if not where its predecessor was.
  double transition_s = 0;
  std::string name{};    ///< Empty for a camera without one.
  bool inserts = false;  ///< It is added before the camera at `index`, and replaces none.
  /// If set, the camera shows this, and `spec` is not read. No trace can hold such a change.
  std::shared_ptr<LoggedPose> log{};

  bool operator==(const CameraChange&) const = default;
};

struct CameraRemoval {
  std::size_t index = 0;

  bool operator==(const CameraRemoval&) const = default;
};

struct WorldChange {
  World world{};

  bool operator==(const WorldChange&) const = default;
};

using Action = std::variant<Event, PoseChange, CameraChange, CameraRemoval, WorldChange>;

/// Whether an action changes which cameras there are, so that `--camera` overrides it.
inline bool changes_line_up(const Action& action) {
  return std::holds_alternative<CameraChange>(action) ||
         std::holds_alternative<CameraRemoval>(action);
}

}  // namespace orbitlab::app
