#include "controls/bindings_json.hpp"

#include <fmt/format.h>

#include "controls/binding_table.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

constexpr std::array<std::pair<const char*, bool Bindings::*>, 2> binding_switches{
    {{"reverse_wheel", &Bindings::reverse_wheel}, {"twist_rolls", &Bindings::twist_rolls}}};

void refuse_unknown_binding_keys(const Json& json) {
  std::vector<std::string> known{"scheme"};
  for (const auto& [key, member] : binding_switches) known.emplace_back(key);
  for (const BindingRow& row : binding_rows()) known.emplace_back(row.word);
  for (const auto& [key, value] : json.items()) {
    if (std::ranges::count(known, key) == 0) throw Error(unknown_word_message("key", key, known));
  }
}

/// A single chord needs no list round it.
std::vector<Chord> listed_chords(const Json& given, const BindingRow& row) {
  std::vector<Chord> chords;
  for (const Json& word : given.is_array() ? given : Json::array({given})) {
    if (!word.is_string()) {
      throw Error(fmt::format(R"('{}' must be a list such as ["shift+middle"])", row.word));
    }
    chords.push_back(parse_chord(word.get_ref<const std::string&>()));
    if (row.accepts(chords.back())) continue;
    const char* const wanted = std::holds_alternative<DragKind>(row.action)
                                   ? "a button or the wheel"
                               : row.is_travel() ? "a key with no modifiers"
                                                 : "a key";
    throw Error(fmt::format("'{}' needs {}, not {}", row.word, wanted, chord_word(chords.back())));
  }
  if (row.is_travel() && chords.size() != 1) {
    throw Error(fmt::format("'{}' needs exactly one key", row.word));
  }
  return chords;
}

Bindings edited_scheme(const Json& json) {
  refuse_unknown_binding_keys(json);
  const Json scheme = json.value("scheme", Json("default"));
  if (!scheme.is_string()) throw Error("'scheme' must be a string");
  Bindings bindings = scheme_named(scheme.get<std::string>());
  for (const auto& [key, member] : binding_switches) {
    const Json given = json.value(key, Json(false));
    if (!given.is_boolean()) throw Error(fmt::format("'{}' must be true or false", key));
    bindings.*member = given.get<bool>();
  }
  for (const BindingRow& row : binding_rows()) {
    if (!json.contains(row.word)) continue;
    const std::vector<Chord> chords = listed_chords(json[std::string(row.word)], row);
    if (!row.is_travel()) {
      for (const Chord& old : chords_of(bindings, row)) unbind_chord(bindings, old);
    }
    for (const Chord& chord : chords) {
      // A row that is listed takes a chord from the scheme, and not from a row that was listed
      // above.
      const BindingRow* rival = rival_of(bindings, row, chord);
      if (rival != nullptr && rival < &row && json.contains(rival->word)) {
        throw Error(fmt::format("{} is bound to both '{}' and '{}'", chord_word(chord), rival->word,
                                row.word));
      }
      bind_chord(bindings, row, chord);
    }
  }
  return bindings;
}

}  // namespace

Json bindings_json(const Bindings& bindings) {
  if (!is_edited(bindings)) return bindings.name;
  const Bindings scheme = scheme_named(bindings.name);
  Json json{{"scheme", bindings.name}};
  for (const auto& [key, member] : binding_switches) {
    if (bindings.*member) json[key] = true;
  }
  for (const BindingRow& row : binding_rows()) {
    const std::vector<Chord> chords = chords_of(bindings, row);
    if (chords == chords_of(scheme, row)) continue;
    Json& words = json[std::string(row.word)] = Json::array();
    for (const Chord& chord : chords) words.push_back(chord_word(chord));
  }
  return json;
}

Bindings parse_bindings(const Json& json) {
  if (json.is_string()) return scheme_named(json.get<std::string>());
  if (!json.is_object()) throw Error("'bindings' must be the name of a scheme, or an object");
  try {
    return edited_scheme(json);
  } catch (const Error& error) {
    throw Error(std::string("in 'bindings': ") + error.what());
  }
}

}  // namespace orbitlab::app
