// A program as a plug-in: it reads one JSON line for each event, and answers each with its pose.
#include <fmt/format.h>

#include <deque>
#include <mutex>

#include "core/helpers.hpp"
#include "plugin/plugin_build.hpp"
#include "plugin/plugin_camera.hpp"
#include "plugin/plugin_process.hpp"
#include "plugin/program_answer.hpp"

namespace orbitlab::app {
namespace {

const char* event_name(const Event& event) {
  constexpr std::array drags{"rotate", "pan", "zoom", "look", "roll"};
  switch (event.kind) {
    case EventKind::press: return drags.at(static_cast<std::size_t>(event.drag));
    case EventKind::release: return "release";
    case EventKind::cancel: return "cancel";
    case EventKind::wheel: return "wheel";
    default: return "move";
  }
}

/// Whether the numbers that would be sent are all finite.
bool can_be_sent(const Event& event) {
  if (!std::isfinite(event.time_s.value_or(0))) return false;
  if (event.kind == EventKind::frame) return true;
  return is_finite(glm::dvec3(event.position_px, event.notches)) && is_finite(event.vector) &&
         std::isfinite(event.factor) && is_finite(event.point.value_or(glm::dvec3(0)));
}

class ProgramCamera final : public PluginCamera, private PluginProcess::Reader {
 public:
  ProgramCamera(std::unique_ptr<PluginProcess> process, const PluginDescription& description)
      : PluginCamera(description.defaults),
        process_(std::move(process)),
        z_sign_(description.is_left_handed ? -1 : 1),
        capabilities_(description.capabilities) {
    process_->attach(*this, description.defaults.name());
    send_event(Event::resize(viewport()));
    on_world_changed(world());
  }

  [[nodiscard]] bool is_moving() const override {
    // Enough for a camera that begins to coast a little late.
    constexpr std::uint64_t frames_to_rest = 6;
    catch_up();
    return is_travelling_ || says_moving_.value_or(still_frames_ < frames_to_rest);
  }

  /// A program knows nothing of the projection, so it need not be stopped for that.
  bool set_lens(const Lens& lens) override {
    if (lens.fov_deg != view().lens.fov_deg) return Camera::set_lens(lens);
    view_.lens = lens;
    return true;
  }

 protected:
  [[nodiscard]] View own_view() const override {
    catch_up();
    return view_;
  }

  [[nodiscard]] Capabilities own_capabilities() const override { return capabilities_; }

  bool send_view(const View& view) override {
    const auto& [eye, target, up] = view.pose;
    send(PluginStep::pose,
         R"({{"event": "pose", "eye": {}, "target": {}, "up": {}, "fov_deg": {}}})",
         vector_json(eye), vector_json(target), vector_json(up), view.lens.fov_deg);
    view_.lens = view.lens;
    return true;
  }

  void send_event(const Event& event) override {
    if (!can_be_sent(event)) return;
    clock_.advance(event);
    const auto step = static_cast<PluginStep>(event.kind);
    if (event.kind == EventKind::frame) {
      send(step, R"({{"event": "frame", "time": {}}})", clock_.now_s());
    } else if (event.kind == EventKind::resize) {
      send(step, R"({{"event": "resize", "x": {}, "y": {}}})", event.position_px.x,
           event.position_px.y);
    } else if (event.kind == EventKind::travel) {
      is_travelling_ = event.vector != glm::dvec3(0);
      send(step, R"({{"event": "travel", "time": {}, "direction": [{}, {}, {}], "factor": {}}})",
           clock_.now_s(), event.vector.x, event.vector.y, event.vector.z, event.factor);
    } else if (event.kind == EventKind::translate) {
      send(step, R"({{"event": "translate", "time": {}, "by": {}}})", clock_.now_s(),
           vector_json(event.vector));
    } else if (is_pointer_step(step)) {
      send_pointer_event(step, event);
    }
  }

  void on_world_changed(const World& /*previous*/) override {
    send(PluginStep::world, R"({{"event": "world", "up": {}, "scene_radius": {}}})",
         vector_json(world().up), world().scene_radius);
  }

  bool send_parameter(std::size_t index, double value) override {
    if (!std::isfinite(value)) return false;
    const Parameter& parameter = parameters()[index];
    // Keys and choices are plain words, so they need no escaping.
    send(PluginStep::parameter, R"({{"event": "set", "key": "{0}", "value": {2}{1}{2}}})",
         parameter.key, parameter.text_of(value),
         parameter.kind == ParameterKind::choice ? "\"" : "");
    return true;
  }

 private:
  [[nodiscard]] glm::dvec3 mirrored(const glm::dvec3& v) const {
    return {v.x, v.y, z_sign_ * v.z + 0.0};
  }

  [[nodiscard]] std::string vector_json(const glm::dvec3& v) const {
    return fmt::format("[{}, {}, {}]", v.x, v.y, mirrored(v).z);
  }

  void send_pointer_event(PluginStep step, const Event& event) {
    ++sent_.pointer_events;
    if (event.kind != EventKind::release && event.kind != EventKind::cancel) {
      sent_.x_px = event.position_px.x;
      sent_.y_px = event.position_px.y;
    }
    std::string more;
    if (event.kind == EventKind::wheel) {
      more = fmt::format(R"(, "amount": {})", event.notches);
      if (event.point) more += R"(, "point": )" + vector_json(*event.point);
    }
    send(step, R"({{"event": "{}", "time": {}, "x": {}, "y": {}{}}})", event_name(event),
         clock_.now_s(), sent_.x_px, sent_.y_px, more);
  }

  template <class... Values>
  void send(PluginStep step, fmt::format_string<Values...> format, Values&&... values) {
    fmt::memory_buffer line;
    fmt::format_to(fmt::appender(line), format, std::forward<Values>(values)...);
    line.push_back('\n');
    sent_.step = step;
    unanswered_.push_back(sent_);
    if (step == PluginStep::frame) {
      ++unread_frames_;
    } else {
      unread_frames_ = still_frames_ = 0;
    }
    process_->send({line.data(), line.size()});
  }

  /// Only the last answer is parsed.
  void catch_up() const {
    process_->wait_for_answers();
    if (last_answer_.empty()) return;
    ProgramAnswer answer;
    try {
      answer = ProgramAnswer::parse(last_answer_);
    } catch (const Error& error) {
      process_->break_down(error.what());
    }
    last_answer_.clear();
    const auto& [eye, target, up] = answer.pose;
    view_.pose = {.eye = mirrored(eye), .target = mirrored(target), .up = mirrored(up)};
    view_.lens.fov_deg = answer.fov_deg.value_or(view_.lens.fov_deg);
    says_moving_ = answer.is_moving;
    still_frames_ += std::exchange(unread_frames_, 0);
    if (!has_moved(resting_view_, view_)) return;
    resting_view_ = view_;
    still_frames_ = 0;
  }

  /// More than the last places, which some cameras change at every frame.
  static bool has_moved(const View& from, const View& to) {
    if (!is_valid(from) || !is_valid(to)) return is_valid(to);
    const double travel =
        glm::length(to.pose.eye - from.pose.eye) + glm::length(to.pose.target - from.pose.target);
    return travel / distance_of(to.pose) + glm::length(unit(to.pose.up) - unit(from.pose.up)) +
               std::abs(to.lens.fov_deg - from.lens.fov_deg) >
           1e-7;
  }

  bool take(std::string_view& output) override {
    std::string_view answer;
    for (std::string_view line; !(line = take_line(output)).empty();) {
      if (!line.starts_with('{')) {
        process_->pass_on(line);
        continue;
      }
      if (!ProgramAnswer::could_be(line)) process_->break_down(ProgramAnswer::complaint(line));
      if (unanswered_.empty()) process_->break_down("gave more answers than it had lines,");
      unanswered_.pop_front();
      answer = line;
    }
    if (!answer.empty()) last_answer_ = answer;
    return !answer.empty();
  }

  [[nodiscard]] std::size_t owed_answers() const override { return unanswered_.size(); }
  [[nodiscard]] PluginMoment moment() const override {
    return unanswered_.empty() ? sent_ : unanswered_.front();
  }

  std::unique_ptr<PluginProcess> process_;
  double z_sign_;
  Capabilities capabilities_;
  bool is_travelling_ = false;
  Clock clock_;
  PluginMoment sent_;
  std::deque<PluginMoment> unanswered_;
  mutable std::string last_answer_;  ///< Empty once it has been parsed.
  mutable View view_;
  mutable View resting_view_;
  mutable std::optional<bool> says_moving_;
  mutable std::uint64_t unread_frames_ = 0;  ///< Since the last answer that was parsed.
  mutable std::uint64_t still_frames_ = 0;
};

class ProgramBuild final : public PluginBuild {
 public:
  explicit ProgramBuild(std::vector<std::string> host_arguments)
      : host_arguments_(std::move(host_arguments)),
        next_process_(std::make_unique<PluginProcess>(host_arguments_)),
        description_(PluginDescription::parse(next_process_->first_line())) {
    description_.has_twin = false;
  }

  [[nodiscard]] const PluginDescription& description() const override { return description_; }

  std::unique_ptr<Camera> make_camera(bool /*is_twin*/) override {
    std::unique_lock lock(mutex_);
    std::unique_ptr<PluginProcess> process = std::move(next_process_);
    lock.unlock();
    if (!process) process = std::make_unique<PluginProcess>(host_arguments_);
    return std::make_unique<ProgramCamera>(std::move(process), description_);
  }

  void prepare_a_camera() override {
    const std::scoped_lock lock(mutex_);
    if (!next_process_) next_process_ = std::make_unique<PluginProcess>(host_arguments_);
  }

 private:
  std::vector<std::string> host_arguments_;
  std::mutex mutex_;
  std::unique_ptr<PluginProcess> next_process_;  ///< It has been sent nothing.
  PluginDescription description_;
};

}  // namespace

std::shared_ptr<PluginBuild> open_program(std::vector<std::string> command) {
  command.insert(command.begin(), "program");
  return std::make_shared<ProgramBuild>(std::move(command));
}

}  // namespace orbitlab::app
