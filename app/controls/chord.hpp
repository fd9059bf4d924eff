// A button, the wheel or a key, with its modifiers: what one binding waits for.
#pragma once

#include <span>
#include <string_view>

#include "orbitlab/navigation/bindings.hpp"

namespace orbitlab::app {

enum class Device : std::uint8_t { button, wheel, key };

struct Trigger {
  Device device = Device::button;
  int code = 0;  ///< A Button or a Key.

  bool operator==(const Trigger&) const = default;
};

struct Chord {
  Trigger trigger{};
  Modifiers modifiers{};

  bool operator==(const Chord&) const = default;
};

struct NamedTrigger {
  Trigger trigger;
  std::string word;   ///< In files: "middle", "numpad_5".
  std::string label;  ///< In the window: "middle drag", "numpad 5".
};

/// All that can be bound.
std::span<const NamedTrigger> triggers();
/// It must be one of those.
const NamedTrigger& names_of(const Trigger& trigger);

/// As files have it: "ctrl+shift+middle".
std::string chord_word(const Chord& chord);
/// In any letter case. Throws Error with the cause.
Chord parse_chord(std::string_view word);

}  // namespace orbitlab::app
