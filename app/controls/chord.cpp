#include "controls/chord.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

std::vector<NamedTrigger> list_triggers() {
  std::vector<NamedTrigger> all;
  for (const std::string button : {"left", "middle", "right"}) {
    all.push_back({{Device::button, static_cast<int>(all.size())}, button, button + " drag"});
  }
  all.push_back({{Device::wheel}, "wheel", "scroll"});
  for (const char sign : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-=")) {
    all.push_back({{Device::key, sign}, lowercase(std::string(1, sign)), {sign}});
  }
  const auto add_key = [&](Key key, std::string word, std::string label) {
    all.push_back({{Device::key, static_cast<int>(key)}, std::move(word), std::move(label)});
  };
  add_key(Key::left, "arrow_left", "left arrow");
  add_key(Key::right, "arrow_right", "right arrow");
  add_key(Key::up, "arrow_up", "up arrow");
  add_key(Key::down, "arrow_down", "down arrow");
  add_key(Key::home, "home", "Home");
  for (int digit = 0; digit < 10; ++digit) {
    add_key(static_cast<Key>(static_cast<int>(Key::numpad_0) + digit),
            fmt::format("numpad_{}", digit), fmt::format("numpad {}", digit));
  }
  add_key(Key::numpad_period, "numpad_period", "numpad .");
  add_key(Key::numpad_minus, "numpad_minus", "numpad -");
  add_key(Key::numpad_plus, "numpad_plus", "numpad +");
  return all;
}

}  // namespace

std::span<const NamedTrigger> triggers() {
  static const std::vector<NamedTrigger> all = list_triggers();
  return all;
}

const NamedTrigger& names_of(const Trigger& trigger) {
  const auto found = std::ranges::find(triggers(), trigger, &NamedTrigger::trigger);
  if (found == triggers().end()) throw Error("a binding has a key with no name");
  return *found;
}

std::string chord_word(const Chord& chord) {
  const auto [shift, ctrl, alt] = chord.modifiers;
  return fmt::format("{}{}{}{}", ctrl ? "ctrl+" : "", shift ? "shift+" : "", alt ? "alt+" : "",
                     names_of(chord.trigger).word);
}

Chord parse_chord(std::string_view word) {
  const std::string lower = lowercase(word);
  std::vector<std::string_view> parts = split(lower, '+');
  const std::string_view last = trimmed(parts.back());
  parts.pop_back();
  Chord chord;
  for (const std::string_view part : parts) {
    const std::string_view name = trimmed(part);
    if (name != "ctrl" && name != "shift" && name != "alt") {
      throw Error(unknown_word_message("modifier", name, {"ctrl", "shift", "alt"}));
    }
    chord.modifiers.ctrl |= name == "ctrl";
    chord.modifiers.shift |= name == "shift";
    chord.modifiers.alt |= name == "alt";
  }
  std::vector<std::string> words;
  for (const NamedTrigger& named : triggers()) {
    if (named.word == last) return {.trigger = named.trigger, .modifiers = chord.modifiers};
    words.push_back(named.word);
  }
  throw Error(unknown_word_message("button or key", last, words));
}

}  // namespace orbitlab::app
