// A Rotation is the part of a camera that differs between strategies: how it stores its
// orientation, and how a drag changes that. Navigator adds pan, zoom, pivot, limits, smoothing and
// inertia. docs/adding-a-strategy.md goes through an example.
#pragma once

#include <concepts>
#include <utility>

#include "orbitlab/detail/explaining.hpp"
#include "orbitlab/detail/stored_state.hpp"
#include "orbitlab/navigation/projection.hpp"

namespace orbitlab::detail {

template <class Options>
struct RotationContext {
  Options options;
  World world;
  Viewport viewport;
};

/// One move of a rotate drag, for a Rotation to explain.
template <class State>
struct Move {
  glm::dvec2 from_px;
  glm::dvec2 to_px;
  State before;
  State after;
};

/// How far a view can turn about the world's up from where it is, each way.
struct YawRoom {
  double least_rad = -std::numeric_limits<double>::infinity();  ///< At most 0.
  double most_rad = std::numeric_limits<double>::infinity();    ///< At least 0.
};

/// The type of the placeholders in RotationDefaults for optional functions. A Rotation's own member
/// of that name hides the placeholder, so a wrong signature fails to compile and is not ignored.
struct LeftOut {};

/// The base of every Rotation. It has defaults for the optional members.
struct RotationDefaults {
  /// Called when a drag begins, and when the view is set.
  void press(const auto& /*state*/) {}
  /// Called with the state and the pointer position that the next move starts from.
  void anchor(const auto& /*state*/, const glm::dvec2& /*pointer_px*/) {}
  /// Called when the camera's lens is set.
  void see_through(const Lens& /*lens*/) {}
  /// Whether the Rotation's own `view_matrix`, if it has one, is valid under the present options.
  [[nodiscard]] static bool has_view_matrix() { return true; }
  [[nodiscard]] static bool holds_roll() { return true; }
  /// If so, roll drags are ignored.
  [[nodiscard]] static bool keeps_horizon() { return false; }
  [[nodiscard]] static YawRoom yaw_room(const auto& /*state*/) { return {}; }
  [[nodiscard]] static std::optional<Ball> ball() { return std::nullopt; }
  /// For explanations: the pixel that a move's turn is measured from, if that is not `from_px`.
  [[nodiscard]] static glm::dvec2 start_of_move(const glm::dvec2& from_px) { return from_px; }

  /// `drag(state, from_px, to_px)`: for a move that is not `turn(state, turn_of(from_px, to_px))`.
  static constexpr LeftOut drag{};
  /// `view_matrix(state)`: the matrix straight from the stored numbers, with no pose between.
  static constexpr LeftOut view_matrix{};
  /// `explain(move, explanation)`: adds the steps that lead from the move's pixels to its turns. It
  /// is called on a copy of the Rotation as it was before the move.
  static constexpr LeftOut explain{};
};

template <class R>
concept HasOwnDrag = !requires { LeftOut{R::drag}; };
template <class R>
concept HasOwnViewMatrix = !requires { LeftOut{R::view_matrix}; };
template <class R>
concept ExplainsItself = !requires { LeftOut{R::explain}; };

/// The numbers that a Rotation stores. TargetAndDistance supplies all but `is_sound`.
template <class State, class T>
concept RotationState = requires(State state, const State const_state, T distance, Vec3<T> shift) {
  state.each([](const char* /*name*/, auto & ... /*numbers*/) {});
  { const_state.is_sound() } -> std::same_as<bool>;
  { const_state.target } -> std::same_as<const Vec3<T>&>;
  { const_state.eye_distance() } -> std::same_as<T>;
  state.set_eye_distance(distance);
  state.translate(shift);
};

/// What a Rotation must offer. A function that is to change the state must not accept a const one:
/// if it took the state by value, it would compile and do nothing.
template <class R>
concept Rotation =
    std::derived_from<R, RotationDefaults> && std::floating_point<typename R::Scalar> &&
    RotationState<typename R::State, typename R::Scalar> &&
    requires(R rotation, const R const_rotation, typename R::State state,
             const typename R::State const_state,
             const RotationContext<typename R::Options> context, const Pose pose,
             const glm::dvec2 px, const Vec3<typename R::Scalar> turn_rad,
             const Vec3<typename R::Scalar> axis, const typename R::Scalar angle_rad) {
      { R::name } -> std::convertible_to<std::string_view>;
      // The options, the world or the viewport changed.
      rotation.configure(context, state);
      // Conversions between a Pose and the stored numbers.
      { const_rotation.state_of(pose) } -> std::same_as<typename R::State>;
      { const_rotation.pose_of(const_state) } -> std::same_as<Pose>;
      // The turn for a pointer move, in radians about the camera's right, up and back.
      { const_rotation.turn_of(px, px) } -> std::same_as<Vec3<typename R::Scalar>>;
      // Applies such a turn, for a move or for coasting.
      rotation.turn(state, turn_rad);
      requires !requires { rotation.turn(const_state, turn_rad); };
      // A turn about a unit axis of the world: its up, a level one, or the line of sight.
      rotation.turn_in_world(state, axis, angle_rad);
      requires !requires { rotation.turn_in_world(const_state, axis, angle_rad); };
      { const_rotation.basis_error(const_state) } -> std::same_as<double>;

      rotation.press(const_state);
      rotation.anchor(const_state, px);
      rotation.see_through(Lens{});
      { const_rotation.has_view_matrix() } -> std::same_as<bool>;
      { const_rotation.holds_roll() } -> std::same_as<bool>;
      { const_rotation.keeps_horizon() } -> std::same_as<bool>;
      { const_rotation.yaw_room(const_state) } -> std::same_as<YawRoom>;
      { const_rotation.ball() } -> std::same_as<std::optional<Ball>>;
      requires !HasOwnDrag<R> || (requires { rotation.drag(state, px, px); } &&
                                  !requires { rotation.drag(const_state, px, px); });
      requires !HasOwnViewMatrix<R> || requires {
        { const_rotation.view_matrix(const_state) } -> std::same_as<glm::mat4>;
      };
      { const_rotation.start_of_move(px) } -> std::same_as<glm::dvec2>;
      requires !ExplainsItself<R> || requires(const Move<typename R::State> move,
                                              Explanation explanation) {
        const_rotation.explain(move, explanation);
        requires !requires { const_rotation.explain(move, std::as_const(explanation)); };
      };
    };

/// How far one pixel turns a camera at speed 1.
inline constexpr double turn_per_px_rad = 1.0 / 300;

/// The part of a State that holds a target and a distance apart from the orientation.
template <class T>
struct TargetAndDistance {
  Vec3<T> target{0};
  T distance = 5;

  static TargetAndDistance of(const Pose& pose) {
    return {.target = Vec3<T>(pose.target), .distance = static_cast<T>(distance_of(pose))};
  }

  template <class Visit>
  void each(const Visit& visit) {
    visit("distance", distance);
    visit("target", target.x, target.y, target.z);
  }

  [[nodiscard]] T eye_distance() const { return distance; }
  void set_eye_distance(T wanted) { distance = wanted; }
  void translate(const Vec3<T>& shift) { target += shift; }

  [[nodiscard]] Pose pose(const Axes<Wide<T>>& axes) const {
    return {.eye = glm::dvec3(Vec3<Wide<T>>(target) + axes.back * static_cast<Wide<T>>(distance)),
            .target = glm::dvec3(target),
            .up = glm::dvec3(axes.up)};
  }
};

}  // namespace orbitlab::detail
