#include <gmock/gmock.h>

#include <random>

#include "controls/binding_table.hpp"
#include "controls/bindings_json.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab::app {
namespace {

const BindingRow& row_named(std::string_view word) {
  return *std::ranges::find(binding_rows(), word, &BindingRow::word);
}

TEST(BindingTable, HoldsEveryBindingOfEverySchemeWithNoConflict) {
  for (const Bindings& scheme : binding_schemes()) {
    std::size_t count = 0;
    for (const BindingRow& row : binding_rows()) {
      for (const Chord& chord : chords_of(scheme, row)) {
        ++count;
        EXPECT_EQ(rival_of(scheme, row, chord), nullptr) << scheme.name << chord_word(chord);
        EXPECT_EQ(parse_chord(chord_word(chord)), chord);
      }
    }
    EXPECT_EQ(count, scheme.drags.size() + scheme.scrolls.size() + scheme.keys.size() + 6);
    EXPECT_EQ(bindings_json(scheme), scheme.name);
  }
}

TEST(BindingTable, AChordIsTakenFromItsRivalAndTravelKeysSwap) {
  Bindings bindings = onshape_bindings();
  EXPECT_EQ(rival_of(bindings, row_named("look"), parse_chord("right")), &row_named("rotate"));
  bind_chord(bindings, row_named("look"), parse_chord("right"));
  bind_chord(bindings, row_named("up"), parse_chord("q"));
  EXPECT_EQ(bindings_json(bindings), Json::parse(R"({"scheme": "onshape", "rotate": [],
      "look": ["right"], "down": ["e"], "up": ["q"]})"));
  bind_chord(bindings, row_named("rotate"), parse_chord("right"));
  bind_chord(bindings, row_named("up"), parse_chord("e"));
  EXPECT_FALSE(is_edited(bindings));
}

TEST(BindingsJson, AnyEditsComeBackEqual) {
  std::mt19937 random(1);
  for (Bindings bindings : binding_schemes()) {
    for (int i = 0; i < 300; ++i) {
      const BindingRow& row = binding_rows()[random() % binding_rows().size()];
      const Chord chord{triggers()[random() % (i % 2 == 0 ? 8 : triggers().size())].trigger,
                        {.shift = random() % 3 == 0, .alt = random() % 3 == 0}};
      if (row.accepts(chord)) {
        bind_chord(bindings, row, chord);
      } else {
        unbind_chord(bindings, chord);
      }
      bindings.reverse_wheel = random() % 2 == 0;
      if (i % 20 != 0) continue;
      ASSERT_TRUE(parse_bindings(bindings_json(bindings)) == bindings) << bindings_json(bindings);
    }
  }
}

TEST(BindingsJson, ATypedOneMayBeLoose) {
  const Bindings typed = parse_bindings(Json::parse(R"({"roll": "Shift + Left"})"));
  EXPECT_EQ(typed.name, "default");
  EXPECT_THAT(typed.drags,
              ::testing::Contains(DragBinding{Button::left, {.shift = true}, DragKind::roll}));
  EXPECT_EQ(typed.drags.size(), default_bindings().drags.size());
}

TEST(BindingsJson, AMistakeIsNamed) {
  for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
           {R"({"rotate": ["middle"], "pan": ["middle"]})",
            "middle is bound to both 'rotate' and 'pan'"},
           {R"({"up": "w", "forward": "w"})", "w is bound to both 'forward' and 'up'"},
           {R"({"rotat": []})", "did you mean 'rotate'"},
           {R"({"pan": ["midle"]})", "did you mean 'middle'"},
           {R"({"pan": ["meta+left"]})", "unknown modifier"},
           {R"({"pan": [""]})", "unknown button or key"},
           {R"({"pan": ["w"]})", "'pan' needs a button or the wheel"},
           {R"({"forward": ["shift+w"]})", "a key with no modifiers"},
           {R"({"forward": []})", "exactly one key"},
           {R"({"pan": 3})", "must be a list"},
           {R"({"reverse_wheel": "yes"})", "true or false"},
           {R"({"scheme": "solidwork"})", "did you mean 'solidworks'"},
           {"[]", "the name of a scheme, or an object"}}) {
    const Json json = Json::parse(text);
    EXPECT_THAT([&] { parse_bindings(json); },
                ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace orbitlab::app
