// What the user does to the cameras of a session.
#pragma once

#include "lab/session.hpp"

namespace orbitlab::lab {

inline constexpr std::array<std::string_view, 3> speed_keys{"rotate_speed", "pan_speed",
                                                            "zoom_speed"};

/// What the three speeds come to, measured on a fresh camera at the centre of the window's
/// viewport.
struct Sensitivity {
  double turn_deg_per_px = 0;
  double pan_px_per_px = 0;   ///< How far the target's plane moves on screen, once at rest.
  double zoom_per_notch = 0;  ///< The share by which the visible height shrinks, once at rest.
};

Sensitivity sensitivity_of(const Session& session, const Spec& spec);

/// Stops at the other end of a pair of limits. With `link_speeds`, a speed changes by the same
/// factor on every camera, so that cameras which were matched stay matched.
void set_parameter(Session& session, std::size_t index, std::string_view key, double value,
                   bool link_speeds);

/// Keeps the eye and the target. Says whether the horizon had to be levelled.
bool switch_camera(Session& session, std::size_t index, const Spec& spec);

/// At the view of the camera at `like_index`.
void add_camera(Session& session, const Spec& spec, std::size_t like_index);

/// Gives every camera the degrees per pixel of the one at `index`, and returns that.
double match_turn_rates(Session& session, std::size_t index);

void reset_views(Session& session);
void align_views(Session& session, std::size_t index);

}  // namespace orbitlab::lab
