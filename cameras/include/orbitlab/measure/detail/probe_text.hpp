// Values and events in words, for the results of probes.
#pragma once

#include "orbitlab/detail/text.hpp"
#include "orbitlab/event.hpp"

namespace orbitlab::detail {

/// Three significant digits, or two with an exponent: 20.6, 0.0125, 3.1e-05.
inline std::string brief_number_text(double value) {
  const double size = std::abs(value);
  if (size >= 100 && size < 1e6) return number_text(std::round(value));
  std::array<char, 32> buffer{};
  char* const first = buffer.data();
  char* const last = first + buffer.size();
  const bool is_small = size > 0 && size < 1e-3;
  const auto format = is_small ? std::chars_format::scientific : std::chars_format::general;
  return {first, std::to_chars(first, last, value, format, is_small ? 1 : 3).ptr};
}

inline std::string quantity_text(double value, std::string_view unit) {
  const std::string number = brief_number_text(value);
  if (unit == "deg") return number + "°";
  if (unit == "px") return number + " px";
  if ((unit == "inputs" || unit == "drags") && value != 0) {
    return number + " " + std::string(unit.substr(0, unit.size() - (value == 1 ? 1 : 0)));
  }
  return unit == "ratio" ? number + "×" : number;
}

/// "a", "a and b", "a, b and c".
inline std::string list_in_words(std::vector<std::string> items) {
  if (items.size() < 2) return joined(items, "");
  const std::string last = std::move(items.back());
  items.pop_back();
  return joined(items, ", ") + " and " + last;
}

inline std::string event_in_words(const Event& event) {
  const auto pixel = [](double px) { return number_text(std::round(px * 100) / 100); };
  const std::string x = pixel(event.position_px.x);
  const std::string y = pixel(event.position_px.y);
  const std::string place = "(" + x + ", " + y + ")";
  switch (event.kind) {
    case EventKind::move: return "a move to " + place;
    case EventKind::press: return "a press at " + place;
    case EventKind::release: return "a release";
    case EventKind::cancel: return "a cancelled drag";
    case EventKind::wheel: return "a wheel turn of " + number_text(event.notches) + " at " + place;
    case EventKind::resize: return "a resize to " + x + " × " + y;
    case EventKind::travel: return event.vector == glm::dvec3(0) ? "a stop" : "a travel";
    default: return "an event";
  }
}

}  // namespace orbitlab::detail
