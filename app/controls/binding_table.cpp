#include "controls/binding_table.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

Chord chord_of(Key key, const Modifiers& modifiers = {}) {
  return {{Device::key, static_cast<int>(key)}, modifiers};
}
Chord chord_of(const KeyBinding& binding) { return chord_of(binding.key, binding.modifiers); }
Chord chord_of(const ScrollBinding& binding) { return {{Device::wheel}, binding.modifiers}; }
Chord chord_of(const DragBinding& binding) {
  return {{Device::button, static_cast<int>(binding.button)}, binding.modifiers};
}

/// Puts what the scheme has too in the scheme's order, and the rest after it, by its chord. So
/// equal tables are equal Bindings, however they were edited.
template <class Binding>
void sort_like(std::vector<Binding>& edited, const std::vector<Binding>& scheme) {
  std::ranges::sort(edited, {}, [&](const Binding& binding) {
    return std::pair(std::ranges::find(scheme, binding) - scheme.begin(),
                     chord_word(chord_of(binding)));
  });
}

}  // namespace

bool BindingRow::accepts(const Chord& chord) const {
  if (std::holds_alternative<DragKind>(action)) return chord.trigger.device != Device::key;
  return chord.trigger.device == Device::key && (!is_travel() || chord.modifiers == Modifiers{});
}

std::span<const BindingRow> binding_rows() {
  using enum KeyAction;
  static const std::vector<BindingRow> rows{
      {"rotate", "Rotate", DragKind::rotate},
      {"pan", "Pan", DragKind::pan},
      {"zoom", "Zoom", DragKind::zoom},
      {"look", "Look", DragKind::look},
      {"roll", "Roll", DragKind::roll},
      {"forward", "Fly forward", &TravelKeys::forward},
      {"back", "Fly back", &TravelKeys::back},
      {"left", "Fly left", &TravelKeys::left},
      {"right", "Fly right", &TravelKeys::right},
      {"down", "Fly down", &TravelKeys::down},
      {"up", "Fly up", &TravelKeys::up},
      {"orbit_left", "Orbit left", orbit_left},
      {"orbit_right", "Orbit right", orbit_right},
      {"orbit_up", "Orbit up", orbit_up},
      {"orbit_down", "Orbit down", orbit_down},
      {"pan_left", "Pan left", pan_left},
      {"pan_right", "Pan right", pan_right},
      {"pan_up", "Pan up", pan_up},
      {"pan_down", "Pan down", pan_down},
      {"zoom_in", "Zoom in", zoom_in},
      {"zoom_out", "Zoom out", zoom_out},
      {"fit", "Fit the scene", fit},
      {"toggle_projection", "Projection", toggle_projection},
      {"view_front", "Front view", view_front},
      {"view_back", "Back view", view_back},
      {"view_left", "Left view", view_left},
      {"view_right", "Right view", view_right},
      {"view_top", "Top view", view_top},
      {"view_bottom", "Bottom view", view_bottom},
      {"view_isometric", "Isometric view", view_isometric},
      {"view_nearest", "Nearest side", view_nearest},
  };
  return rows;
}

Bindings scheme_named(std::string_view name) {
  std::vector<std::string> names;
  for (Bindings& scheme : binding_schemes()) {
    if (scheme.name == name) return std::move(scheme);
    names.push_back(scheme.name);
  }
  throw Error(unknown_word_message("bindings", name, names));
}

bool is_edited(const Bindings& bindings) { return bindings != scheme_named(bindings.name); }

std::string bindings_title(const Bindings& bindings) {
  return bindings.name + (is_edited(bindings) ? ", edited" : "");
}

std::vector<Chord> chords_of(const Bindings& bindings, const BindingRow& row) {
  std::vector<Chord> chords;
  const auto add = [&](const auto& list, auto action) {
    for (const auto& binding : list) {
      if (binding.action == action) chords.push_back(chord_of(binding));
    }
  };
  if (const auto* drag = std::get_if<DragKind>(&row.action)) {
    add(bindings.scrolls, *drag);
    add(bindings.drags, *drag);
  } else if (const auto* action = std::get_if<KeyAction>(&row.action)) {
    add(bindings.keys, *action);
  } else {
    chords.push_back(chord_of(bindings.travel_keys.*std::get<TravelKey>(row.action)));
  }
  return chords;
}

const BindingRow* rival_of(const Bindings& bindings, const BindingRow& row, const Chord& chord) {
  for (const BindingRow& other : binding_rows()) {
    if (&other == &row || other.is_travel() != row.is_travel()) continue;
    if (std::ranges::count(chords_of(bindings, other), chord) > 0) return &other;
  }
  return nullptr;
}

void bind_chord(Bindings& bindings, const BindingRow& row, const Chord& chord) {
  const auto& [trigger, modifiers] = chord;
  if (row.is_travel()) {
    Key& key = bindings.travel_keys.*std::get<TravelKey>(row.action);
    if (const BindingRow* rival = rival_of(bindings, row, chord)) {
      bindings.travel_keys.*std::get<TravelKey>(rival->action) = key;
    }
    key = static_cast<Key>(trigger.code);
    return;
  }
  unbind_chord(bindings, chord);
  const Bindings scheme = scheme_named(bindings.name);
  if (trigger.device == Device::key) {
    bindings.keys.push_back(
        {static_cast<Key>(trigger.code), modifiers, std::get<KeyAction>(row.action)});
    sort_like(bindings.keys, scheme.keys);
  } else if (trigger.device == Device::wheel) {
    bindings.scrolls.push_back({modifiers, std::get<DragKind>(row.action)});
    sort_like(bindings.scrolls, scheme.scrolls);
  } else {
    bindings.drags.push_back(
        {static_cast<Button>(trigger.code), modifiers, std::get<DragKind>(row.action)});
    sort_like(bindings.drags, scheme.drags);
  }
}

void unbind_chord(Bindings& bindings, const Chord& chord) {
  const auto has_chord = [&](const auto& binding) { return chord_of(binding) == chord; };
  std::erase_if(bindings.drags, has_chord);
  std::erase_if(bindings.scrolls, has_chord);
  std::erase_if(bindings.keys, has_chord);
}

}  // namespace orbitlab::app
