// Bindings as a table, with a row for each thing that can be done. No chord is ever in two rows.
#pragma once

#include <variant>

#include "controls/chord.hpp"

namespace orbitlab::app {

using TravelKey = Key TravelKeys::*;

struct BindingRow {
  std::string_view word;  ///< In files. It is also the name of the enumerator or member in C++.
  std::string_view label;
  std::variant<DragKind, KeyAction, TravelKey> action;

  /// A travel row has exactly one key, and no modifiers.
  [[nodiscard]] bool is_travel() const { return std::holds_alternative<TravelKey>(action); }
  [[nodiscard]] bool accepts(const Chord& chord) const;
};

std::span<const BindingRow> binding_rows();

/// Throws Error, with the nearest match.
Bindings scheme_named(std::string_view name);
/// Whether they differ from the scheme whose name they have.
bool is_edited(const Bindings& bindings);
/// "maya", or "maya, edited".
std::string bindings_title(const Bindings& bindings);

std::vector<Chord> chords_of(const Bindings& bindings, const BindingRow& row);
/// The row, other than `row`, that would have to give the chord up. Null if there is none. The
/// travel keys count only while flying, and so clash only with each other.
const BindingRow* rival_of(const Bindings& bindings, const BindingRow& row, const Chord& chord);

/// Takes the chord from its rival. Two travel rows swap their keys. The row must accept the chord.
void bind_chord(Bindings& bindings, const BindingRow& row, const Chord& chord);
/// Frees a chord of a row that is not a travel row.
void unbind_chord(Bindings& bindings, const Chord& chord);

}  // namespace orbitlab::app
