#include "playback/player.hpp"

namespace orbitlab::app {

Player::Player(LineUp& line_up, Script script, PlayOptions options)
    : line_up_(&line_up),
      start_(script),
      script_(std::move(script)),
      options_(std::move(options)) {}

void Player::rewind() {
  script_ = start_;
  owed_s_ = 0;
  is_attached_ = true;
  const std::vector<NamedSpec>& recorded = options_.recorded_cameras;
  const bool has_own_cameras = options_.follows_camera_rows && !recorded.empty();
  const Setup& setup = start_.setup();
  line_up_->place(setup.viewport, setup.world,
                  placed_at(setup, has_own_cameras ? recorded : line_up_->choices()));
}

void Player::play() {
  if (!is_attached_ || (script_.is_at_end() && !goal_)) rewind();
  is_playing_ = true;
}

void Player::step() {
  is_playing_ = false;
  goal_.reset();
  if (!is_attached_) rewind();
  while (!script_.is_at_end() && !play_one()) {
  }
}

void Player::seek(std::uint64_t position) {
  if (!is_attached_ || position < script_.position()) rewind();
  goal_ = std::min(position, script_.length());
}

void Player::detach() {
  is_playing_ = false;
  is_attached_ = false;
  goal_.reset();
}

bool Player::play_one() {
  const Action& action = *script_.next();
  if (options_.observe) {
    if (const std::optional<Pose> pose = script_.observed_pose()) options_.observe(*pose);
  }
  if (changes_line_up(action) && !options_.follows_camera_rows) return false;
  const double before_s = line_up_->now_s();
  try {
    at_line_of(script_, [&] { return line_up_->apply(action); });
  } catch (...) {
    detach();
    throw;
  }
  // Nobody wants to sit through the pauses of a recording.
  constexpr double longest_pause_s = 0.5;
  owed_s_ -= std::clamp(line_up_->now_s() - before_s, 0.0, longest_pause_s);
  const auto* event = std::get_if<Event>(&action);
  return event != nullptr && event->kind == EventKind::frame;
}

void Player::advance(double passed_s) {
  using namespace std::chrono_literals;
  // A slow plug-in holds the script back, so that its queue of events stays bounded.
  constexpr std::uint64_t most_waiting_events = 50'000;
  if (line_up_->waiting_events() > most_waiting_events) return;
  const auto deadline = std::chrono::steady_clock::now() + 25ms;
  if (is_playing_ && !goal_) owed_s_ = std::min(owed_s_, 0.0) + passed_s * options_.speed;
  const auto wants_more = [&] {
    if (script_.is_at_end()) return false;
    if (goal_) return script_.position() < *goal_ || *goal_ == script_.length();
    return is_playing_ && owed_s_ > 0;
  };
  for (unsigned steps = 1; wants_more(); ++steps) {
    play_one();
    if (steps % 256 == 0 && std::chrono::steady_clock::now() > deadline) return;
  }
  if (goal_) owed_s_ = 0;
  goal_.reset();
  if (!is_playing_ || !script_.is_at_end()) return;
  if (options_.loops) {
    rewind();
  } else {
    is_playing_ = false;
  }
}

}  // namespace orbitlab::app
