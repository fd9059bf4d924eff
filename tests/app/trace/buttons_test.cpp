// What a log says of its drags by its buttons, or leaves unsaid.
#include <gmock/gmock.h>

#include "trace/trace.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The word of each row, as orbitlab would write it.
std::vector<std::string_view> words_in(const std::string& text) {
  const Trace trace = parse_trace(text, "t.csv");
  std::vector<std::string_view> words;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const Event event = *trace.event(row);
    const auto is_it = [&](const EventWord& each) {
      return each.kind == event.kind && (event.kind != EventKind::press || each.drag == event.drag);
    };
    words.push_back(std::ranges::find_if(event_words, is_it)->word);
  }
  return words;
}

TEST(TraceButtons, ABrowsersPressDoesWhatTheThreeJsSchemeHasForItsButton) {
  EXPECT_THAT(
      words_in("event,x,y,button\npointerdown,1,2,0\nmousedown,1,2,1\npointerdown,1,2,2\n"
               "pointermove,1,2,-1\npointerdown,1,2,Right\npointerdown,1,2,3\nrotate,1,2,2\n"),
      ElementsAre("rotate", "zoom", "pan", "move", "pan", "move", "rotate"));
  EXPECT_THAT(words_in(R"([{"type": "pointerdown", "x": 1, "y": 2, "buttons": 2},
                           {"type": "pointermove", "x": 1, "y": 2, "buttons": 2},
                           {"type": "pointerdown", "x": 1, "y": 2, "buttons": 4}])"),
              ElementsAre("pan", "move", "zoom"));
}

TEST(TraceButtons, ThePosesSayMoreThanTheButton) {
  EXPECT_THAT(
      words_in("event,x,y,button,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
               "pointerdown,1,2,1,0,0,5,0,0,0,0,1,0\npointermove,9,2,,3,0,4,0,0,0,0,1,0\n"),
      ElementsAre("rotate", "move"));
}

TEST(TraceButtons, APointerThatIsPolledDragsWhileAButtonIsHeld) {
  EXPECT_THAT(words_in("x,y,buttons\n1,1,0\n2,2,1\n3,3,1\n4,4,0\n5,5,0\n6,6,2\n7,7,2\n"),
              ElementsAre("move", "rotate", "move", "release", "move", "pan", "move", "release"));
  EXPECT_THAT(parse_trace("x,y,button\n1,1,0\n2,2,2\n", "t.csv").form().notes,
              ElementsAre(HasSubstr("column button is not read")));
}

TEST(TraceButtons, MovesWithNoPressAreARotateDragUnlessOrbitlabWroteThem) {
  const std::string rows = "event,x,y\nmove,1,2\nmove,9,2\nrelease\nmove,5,5\nmove,6,6\n";
  EXPECT_THAT(words_in(rows), ElementsAre("rotate", "move", "move", "release", "rotate", "move"));
  EXPECT_THAT(parse_trace(rows, "t.csv").form().notes, ElementsAre(HasSubstr("no press")));
  const std::string ours = "# orbitlab trace 1\n" + rows;
  EXPECT_THAT(words_in(ours), ElementsAre("move", "move", "release", "move", "move"));
  EXPECT_THAT(parse_trace(ours, "t.csv").form().notes, IsEmpty());
}

}  // namespace
}  // namespace orbitlab::app
