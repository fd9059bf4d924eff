// The adapter that makes a Camera of a strategy, and adds the instruments: parameters, saving and
// explaining. A strategy is a plain value that takes events and gives views. There are two kinds:
// Navigator, which serves any Rotation, and ThreeTrackball.
#pragma once

#include "orbitlab/camera.hpp"
#include "orbitlab/detail/option_table.hpp"
#include "orbitlab/detail/stored_state.hpp"

namespace orbitlab::detail {

// The members are defined below the class, so that they are not inline. That lets `extern template`
// leave them to orbitlab::cameras_compiled.
template <class Strategy>
class StrategyCamera : public Camera {
 public:
  using Options = typename Strategy::Options;
  static constexpr std::string_view strategy_name = Strategy::name;

  /// Allocates nothing. Throws Error for an option that is out of range.
  explicit StrategyCamera(const Options& initial = {});

  [[nodiscard]] const Options& options() const { return strategy_.options(); }
  /// Keeps the stored state. Throws Error, with nothing changed, for an option out of range.
  void set_options(const Options& wanted);

  [[nodiscard]] View view() const final;
  [[nodiscard]] View goal_view() const final;
  [[nodiscard]] glm::mat4 view_matrix() const final;
  [[nodiscard]] bool is_moving() const final;
  [[nodiscard]] bool is_settling() const final;
  [[nodiscard]] std::optional<glm::dvec3> pivot() const final;
  bool set_view(const View& wanted) final;
  bool set_lens(const Lens& lens) final;
  void animate_from(const View& shown, double duration_s) final;
  void focus_within_limits(const glm::dvec3& point, double transition_s) final;

  [[nodiscard]] std::span<const Parameter> parameters() const final;
  [[nodiscard]] std::optional<double> parameter(std::string_view key) const final;
  bool set_parameter(std::string_view key, double value) final;

  [[nodiscard]] SavedView save() const final;
  bool restore(const SavedView& saved) final;

  [[nodiscard]] Capabilities capabilities() const final;
  [[nodiscard]] std::vector<StoredNumbers> stored_numbers() const final;
  [[nodiscard]] std::optional<Ball> ball() const final;
  [[nodiscard]] std::optional<double> basis_error() const final;

  void set_explaining(bool explains) final;
  [[nodiscard]] std::optional<Explanation> explanation() const final;

 protected:
  Strategy& strategy() { return strategy_; }

  ORBITLAB_DETAIL_FLATTEN void on_event(const Event& event) final;
  void on_world_changed(const World& previous) final;

 private:
  static Options validated(const Options& wanted) {
    option_table<Options>().require_valid(wanted);
    return wanted;
  }

  Strategy strategy_;
  std::optional<typename Strategy::Recorder> recorder_;  ///< Present while explaining is on.
};

// Motion, which is all the strategy's.

template <class Strategy>
void StrategyCamera<Strategy>::on_event(const Event& event) {
  strategy_.handle(event, recorder_ ? &*recorder_ : nullptr);
}

template <class Strategy>
void StrategyCamera<Strategy>::on_world_changed(const World& /*previous*/) {
  strategy_.set_world(world());
}

template <class Strategy>
View StrategyCamera<Strategy>::view() const {
  return strategy_.view();
}

template <class Strategy>
View StrategyCamera<Strategy>::goal_view() const {
  return strategy_.goal_view();
}

template <class Strategy>
glm::mat4 StrategyCamera<Strategy>::view_matrix() const {
  return strategy_.view_matrix();
}

template <class Strategy>
bool StrategyCamera<Strategy>::is_moving() const {
  return strategy_.is_moving();
}

template <class Strategy>
bool StrategyCamera<Strategy>::is_settling() const {
  return strategy_.is_settling();
}

template <class Strategy>
std::optional<glm::dvec3> StrategyCamera<Strategy>::pivot() const {
  return strategy_.pivot();
}

ORBITLAB_DETAIL_BEGIN_COLD

template <class Strategy>
StrategyCamera<Strategy>::StrategyCamera(const Options& initial) : strategy_(validated(initial)) {}

template <class Strategy>
bool StrategyCamera<Strategy>::set_view(const View& wanted) {
  return is_valid(wanted) && strategy_.set_view(wanted);
}

template <class Strategy>
bool StrategyCamera<Strategy>::set_lens(const Lens& lens) {
  if (is_valid(lens)) strategy_.set_lens(lens);
  return is_valid(lens);
}

template <class Strategy>
void StrategyCamera<Strategy>::animate_from(const View& shown, double duration_s) {
  strategy_.begin_transition(shown, duration_s);
}

template <class Strategy>
void StrategyCamera<Strategy>::focus_within_limits(const glm::dvec3& point, double transition_s) {
  const View shown = view();
  strategy_.focus_within_limits(point);
  animate_from(shown, transition_s);
}

// Parameters.

template <class Strategy>
void StrategyCamera<Strategy>::set_options(const Options& wanted) {
  strategy_.set_options(validated(wanted));
}

template <class Strategy>
std::span<const Parameter> StrategyCamera<Strategy>::parameters() const {
  static const std::vector<Parameter> list = option_table<Options>().make_parameters();
  return list;
}

template <class Strategy>
std::optional<double> StrategyCamera<Strategy>::parameter(std::string_view key) const {
  return option_table<Options>().get(options(), key);
}

template <class Strategy>
bool StrategyCamera<Strategy>::set_parameter(std::string_view key, double value) {
  Options changed = options();
  if (!option_table<Options>().set(changed, key, value)) return false;
  strategy_.set_options(changed);
  return true;
}

// Saving.

template <class Strategy>
SavedView StrategyCamera<Strategy>::save() const {
  SavedView saved = Camera::save();
  if constexpr (Strategy::stores_more_than_its_view) {
    saved.strategy = strategy_name;
    saved.numbers = flat_numbers(strategy_.state());
    if (strategy_.pan_center() != saved.view.pose.target) saved.pan_center = strategy_.pan_center();
  }
  return saved;
}

template <class Strategy>
bool StrategyCamera<Strategy>::restore(const SavedView& saved) {
  if (!Camera::restore(saved)) return false;
  if constexpr (Strategy::stores_more_than_its_view) {
    // Numbers that do not give the saved pose were edited, or come from other options. The pose is
    // then the one to trust.
    auto state = strategy_.state();
    state.has_pivot = saved.pivot.has_value();  // As an event, a far pivot may have been ignored.
    const bool are_numbers_usable = saved.strategy == strategy_name &&
                                    load_numbers(state, saved.numbers) &&
                                    is_nearly_same(strategy_.pose_of(state), saved.view.pose);
    strategy_.resume(are_numbers_usable ? &state : nullptr, saved.pan_center);
  }
  return true;
}

// Inspecting and explaining.

template <class Strategy>
Capabilities StrategyCamera<Strategy>::capabilities() const {
  return strategy_.capabilities();
}

template <class Strategy>
std::vector<StoredNumbers> StrategyCamera<Strategy>::stored_numbers() const {
  return named_numbers(strategy_.state());
}

template <class Strategy>
std::optional<Ball> StrategyCamera<Strategy>::ball() const {
  return strategy_.ball();
}

template <class Strategy>
std::optional<double> StrategyCamera<Strategy>::basis_error() const {
  return strategy_.basis_error();
}

template <class Strategy>
void StrategyCamera<Strategy>::set_explaining(bool explains) {
  if (!explains) recorder_.reset();
  if (explains && !recorder_) recorder_.emplace();
}

template <class Strategy>
std::optional<Explanation> StrategyCamera<Strategy>::explanation() const {
  return recorder_ ? recorder_->explanation() : std::nullopt;
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
