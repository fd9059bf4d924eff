#pragma once

#include <variant>

#include "compare/trail.hpp"
#include "playback/course.hpp"
#include "playback/fast_forward.hpp"
#include "playback/last_drag.hpp"
#include "playback/player.hpp"
#include "playback/recorder.hpp"

namespace orbitlab::app {

/// Decides who drives the cameras: the user, a script, or a fast-forward. Live input always wins.
/// After a script the cameras hold still until the user acts, so the numbers shown are those of
/// `replay`.
class Session {
 public:
  static constexpr std::size_t most_shown_cameras = 6;
  static constexpr double transition_s = 0.35;

  Session(CameraCatalog& catalog, const std::vector<NamedSpec>& cameras, const Setup& home);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  [[nodiscard]] CameraCatalog& catalog() const { return *catalog_; }
  /// Its viewport is a script's while one has the cameras, and else the window's.
  [[nodiscard]] const LineUp& line_up() const { return line_up_; }
  /// Those of a fast-forward while one runs.
  [[nodiscard]] std::vector<CameraStatus> statuses() const;
  [[nodiscard]] std::uint64_t event_count() const;
  [[nodiscard]] const Viewport& window_viewport() const { return window_viewport_; }
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] const LastDrag& last_drag() const { return last_drag_; }

  /// Where a reset goes, and where gestures start. It has the projection that the cameras have now.
  [[nodiscard]] Setup home() const;
  void set_home(const Setup& home) { home_ = home; }
  /// For a new scene: every camera goes home, and what was played in the old one is dropped.
  void start_scene();

  /// Call before each picture, with the time on the clock that events are stamped with.
  void tick(double wall_s);
  /// Whether another tick could change anything.
  [[nodiscard]] bool is_busy() const;
  /// Until every plug-in has had all its events, or has broken down.
  void wait_for_cameras();
  /// Sends no more frames until the user acts, even to a camera that turns by itself.
  void hold_still();

  /// From the user. A resize waits while a script has the cameras.
  void input(const Event& event);
  /// Takes the cameras over, as input does.
  bool change(const Action& action);
  /// For a CameraChange or a CameraRemoval. A script plays on through it.
  void change_camera(const Action& action);
  /// Likewise for a slider.
  void set_parameter(const ParameterChange& change);
  void set_colors(std::span<const std::optional<std::size_t>> wishes) {
    line_up_.set_colors(wishes);
  }
  /// After a plug-in was loaded again: cameras on the old code are made anew, where they are.
  void renew_cameras();
  /// These become the user's cameras, and what was played is dropped.
  void place(const std::vector<PlacedCamera>& cameras);

  /// What `start_following` and the experiments follow. At first it is a model at home's target.
  [[nodiscard]] const Course& course() const { return course_; }
  /// Has no effect while something is followed.
  void set_course(const Course& course);
  /// The thing sets out, and every camera goes to it and is carried along.
  void start_following();
  /// It is back at its mooring at once, and so are the cameras.
  void stop_following();
  [[nodiscard]] bool is_following() const { return following_s_.has_value(); }
  /// Nothing while it is moored. A script moves it too.
  [[nodiscard]] const std::optional<Followed>& followed() const { return followed_; }

  void play(Script script, PlayOptions options);
  /// Makes a script ready to be played, and leaves the cameras alone.
  void cue(Script script, PlayOptions options);
  /// Null until something has been played or cued.
  [[nodiscard]] const Player* player() const { return player_ ? &*player_ : nullptr; }
  /// The same, for giving it an order: that ends a fast-forward.
  Player* command_player();
  /// Throws Error if there is no player.
  PlayOptions& play_options();

  /// From the script's start. Throws Error while recording, which could not keep up.
  void fast_forward(const Script& script, std::uint64_t events);
  /// Null unless one is running.
  [[nodiscard]] const FastForward* fast_forward() const;
  void stop_fast_forward();

  /// Shows other cameras. The user's own are put aside until they are placed again.
  void borrow(const std::vector<NamedSpec>& cameras, const Setup& setup);
  /// Whether the cameras on show are not the user's own.
  [[nodiscard]] bool has_borrowed_cameras() const;
  /// With nothing, the cameras on show become the user's own.
  void put_aside(std::optional<std::vector<PlacedCamera>> own) { own_ = std::move(own); }
  /// Whether the user has changed cameras that are not their own, and those are still on show.
  [[nodiscard]] bool has_tuned_borrowed_cameras() const {
    return has_tuned_borrowed_ && has_borrowed_cameras();
  }
  /// Whether they are on show or put aside. Any that follow are given as at the mooring.
  [[nodiscard]] std::vector<PlacedCamera> own_cameras() const;

  /// Starts a new measurement, since a replay cannot know what had accumulated. Returns as
  /// Recorder::start does.
  std::optional<std::filesystem::path> start_recording(const std::filesystem::path& path);
  [[nodiscard]] Recorder& recorder() { return recorder_; }
  [[nodiscard]] const Recorder& recorder() const { return recorder_; }

 private:
  // Who drives the cameras.
  struct UserDrives {
    double clock_offset_s = 0;  ///< From the wall's time to the cameras'.
    bool owes_frame = false;    ///< An event has come since the last frame.
  };
  /// Or nobody does: the player may be paused, at its end, or gone.
  struct ScriptDrives {};
  struct FastForwardDrives {
    std::unique_ptr<FastForward> run;
  };

  void note_action(const Action& action);
  /// Takes the cameras from a script or a fast-forward, if one has them.
  UserDrives& go_live();
  /// After the cameras' time has been set anew.
  void restart_clock() { driver_ = UserDrives{.clock_offset_s = line_up_.now_s() - wall_s_}; }
  /// A script or a fast-forward is to have the cameras.
  void leave_live() {
    following_s_.reset();
    driver_ = ScriptDrives{};
  }
  void send_now(const Event& event);
  /// What each of the user's changes to a camera begins with.
  void begin_tuning();

  CameraCatalog* catalog_;
  Setup home_;
  Viewport window_viewport_;
  Trail trail_;
  LastDrag last_drag_;
  Course course_;
  std::optional<double> following_s_;  ///< How long the user has been following.
  std::optional<Followed> followed_;
  bool is_travelling_ = false;
  Recorder recorder_;
  LineUp line_up_;
  std::optional<Player> player_;
  std::variant<UserDrives, ScriptDrives, FastForwardDrives> driver_{UserDrives{}};
  std::optional<std::vector<PlacedCamera>> own_;
  bool has_tuned_borrowed_ = false;
  double wall_s_ = 0;
};

}  // namespace orbitlab::app
