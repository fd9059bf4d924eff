// The glue between SDL3's fingers and an InputMapper.
#pragma once

#include <SDL3/SDL.h>

#include <orbitlab/navigation/input_mapper.hpp>

inline double seconds_of(Uint64 time_ns) { return static_cast<double>(time_ns) * 1e-9; }

/// Give it every event. `size_px` is the window's: SDL gives a finger's place as a share of that.
inline void pass_touch(const SDL_Event& event, const glm::dvec2& size_px,
                       orbitlab::InputMapper& input) {
  const SDL_TouchFingerEvent& touch = event.tfinger;
  const auto at_px = [&] { return glm::dvec2(touch.x, touch.y) * size_px; };
  const double time_s = seconds_of(event.common.timestamp);
  switch (event.type) {
    case SDL_EVENT_FINGER_DOWN: input.touch_down(touch.fingerID, at_px(), time_s); break;
    case SDL_EVENT_FINGER_MOTION: input.touch_moved(touch.fingerID, at_px(), time_s); break;
    case SDL_EVENT_FINGER_UP: input.touch_up(touch.fingerID, time_s); break;
    case SDL_EVENT_FINGER_CANCELED:
    case SDL_EVENT_WINDOW_FOCUS_LOST: input.focus_lost(time_s); break;
    default: break;
  }
}
