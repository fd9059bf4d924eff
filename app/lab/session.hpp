#pragma once

#include "lab/fast_forward.hpp"
#include "lab/player.hpp"

namespace orbitlab::lab {

/// Decides who drives the cameras: the user, a script, or a fast-forward. Live input always wins.
/// After a script the cameras hold still until the user acts, so the numbers shown are those of
/// `replay`.
class Session {
 public:
  static constexpr std::size_t most_cameras = 6;
  static constexpr double transition_s = 0.35;

  Session(CameraShelf& shelf, const std::vector<Spec>& specs, const Setup& home);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  [[nodiscard]] CameraShelf& shelf() const { return *shelf_; }
  [[nodiscard]] std::vector<CameraStatus> statuses() const;
  [[nodiscard]] std::uint64_t event_count() const;
  /// That of the events: a script's while it has the cameras, and else the window's.
  [[nodiscard]] const Viewport& viewport() const { return stage_.line_up().viewport(); }
  [[nodiscard]] const Viewport& window_viewport() const { return window_viewport_; }
  [[nodiscard]] const World& world() const { return stage_.line_up().world(); }
  [[nodiscard]] const Trail& trail() const { return stage_.trail(); }

  /// Where a reset goes, and where gestures start.
  [[nodiscard]] const Setup& home() const { return home_; }
  void set_home(const Setup& home) { home_ = home; }
  /// For a new scene: every camera goes home, and what was played in the old one is dropped.
  void start_scene();

  /// Call before each picture, with the time on the clock that events are stamped with.
  void tick(double wall_s);
  /// Whether another tick could change anything.
  [[nodiscard]] bool is_busy() const;

  /// From the user. A resize waits while a script has the cameras.
  void input(const Event& event);
  /// Takes the cameras over, as input does.
  bool change(const files::Action& action);
  /// A script plays on through this.
  void change_camera(const files::Action& action);
  void remake_cameras(const std::string& name);

  void play(Script script, PlayOptions options);
  /// Null until something has been played.
  [[nodiscard]] const Player* player() const { return player_ ? &*player_ : nullptr; }
  /// The same, for giving it an order: that ends a fast-forward.
  Player* command_player();
  /// Throws Error if nothing has been played.
  PlayOptions& play_options();

  /// From the script's start. Throws Error while recording, which could not keep up.
  void fast_forward(const Script& script, std::uint64_t events);
  /// Null unless one is running.
  [[nodiscard]] const FastForward* fast_forward() const { return forward_ ? &*forward_ : nullptr; }
  void stop_fast_forward();

  /// Puts other cameras on stage. The user's own are kept until `restore_own_cameras`.
  void borrow(const std::vector<Spec>& specs, const Setup& setup);
  [[nodiscard]] bool has_borrowed_cameras() const { return own_.has_value(); }
  void restore_own_cameras();
  void keep_borrowed_cameras() { own_.reset(); }
  /// The user's cameras, whether or not they are on stage.
  [[nodiscard]] std::vector<PlacedCamera> own_cameras();
  void place(const std::vector<PlacedCamera>& cameras);

  void start_recording(const std::filesystem::path& path);
  void stop_recording() { stage_.stop_recording(); }
  /// For the exit: also throws again what ended the last recording early.
  void finish_recording() { stage_.finish_recording(); }
  /// Call twice a second.
  void flush_recording() { stage_.flush_recording(); }
  [[nodiscard]] bool is_recording() const { return stage_.is_recording(); }
  [[nodiscard]] const std::filesystem::path& recording_path() const {
    return stage_.recording_path();
  }

 private:
  void go_live();
  void restart_clock() { clock_offset_s_ = stage_.line_up().now_s() - wall_s_; }
  void send_frame();

  CameraShelf* shelf_;
  Setup home_;
  Viewport window_viewport_;
  Stage stage_;
  std::optional<Player> player_;
  std::optional<std::vector<PlacedCamera>> own_;
  bool is_live_ = true;
  bool owes_frame_ = false;
  double wall_s_ = 0;
  double clock_offset_s_ = 0;           ///< From the wall's time to the cameras'.
  std::optional<FastForward> forward_;  ///< Last, so that its threads end before the cameras do.
};

}  // namespace orbitlab::lab
