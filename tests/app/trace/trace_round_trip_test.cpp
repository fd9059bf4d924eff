// What TraceWriter writes, the reader gives back bit for bit, also after a kill.
#include <gmock/gmock.h>

#include <bit>
#include <random>

#include "support/scratch.hpp"
#include "trace/trace.hpp"
#include "trace/trace_writer.hpp"

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;
using testing::read_file;
using testing::Scratch;
using ::testing::StartsWith;

const Pose tilted_pose{.eye = {0.1, -2.0 / 3, 5e-7}, .target = {1e9, 2, 3}, .up = {0.6, 0.8, 0}};

std::vector<Action> one_of_each_action() {
  const SavedView state{.view = {.pose = tilted_pose},
                        .pivot = glm::dvec3(1, 2, 3),
                        .strategy = "orbit",
                        .numbers = {0.1, 0.2, 5}};
  return {Event::resize({1280, 720}),
          WorldChange{{.up = {0, 0, 1}, .scene_radius = 0.16}},
          CameraChange{.index = 0, .spec = "orbit:poles=over,precision=b11"},
          CameraChange{.index = 63, .spec = "bell", .state = state, .transition_s = 0.3},
          PoseChange{.pose = tilted_pose},
          PoseChange{tilted_pose, Lens{30, Projection::orthographic}, 0.25},
          Event::pivot(glm::dvec3(1, 0.5, 0)).at(0.5),
          Event::pivot(std::nullopt),
          Event::press(DragKind::rotate, {400, 300}),
          Event::press(DragKind::pan, {0.1, 0.2}),
          Event::press(DragKind::zoom, {-5, 1e6}),
          Event::move({410.25, 1.0 / 3}).at(0.016),
          Event::frame(),
          Event::frame().at(1.0 / 60),
          Event::release().at(2),
          Event::cancel(),
          Event::wheel({1, 2}, -0.5),
          Event::wheel({1, 2}, 3, glm::dvec3(0.1, 0.2, 0.3)),
          Event::focus({1, 2, 3}, 0.3),
          Event::fit({.center = {4, 5, 6}, .radius = 0}, 0.2),
          Event::axis_view(AxisView::bottom, 0.1),
          Event::toggle_projection().at(9),
          CameraRemoval{.index = 2}};
}

std::string written(const std::vector<Action>& actions) {
  const Scratch scratch;
  TraceWriter writer(scratch.path("t.csv"), TraceColumns::actions);
  for (const Action& action : actions) writer.write(action);
  writer.commit();
  return read_file(scratch.path("t.csv"));
}

std::vector<Action> actions_read_from(std::string_view text) {
  const Trace trace = parse_trace(text, "t.csv");
  std::vector<Action> actions;
  actions.reserve(trace.size());
  for (std::size_t row = 0; row < trace.size(); ++row) actions.push_back(trace.action(row));
  return actions;
}

TEST(TraceRoundTrip, EveryKindOfActionReadsBack) {
  const std::string text = written(one_of_each_action());
  EXPECT_THAT(text, StartsWith("# orbitlab trace 1\ntime,event,x,y,amount,eye_x,"));
  EXPECT_EQ(actions_read_from(text), one_of_each_action());
  EXPECT_FALSE(parse_trace(text, "").is_log());
  EXPECT_TRUE(parse_trace(text, "").has(EventKind::frame));
}

TEST(TraceRoundTrip, RandomEventsKeepEveryBitOfEveryField) {
  std::mt19937_64 random(1);
  const auto number = [&] {
    const std::array usual{0.0, -0.0, 0.0, 400.0, 5e-324, HUGE_VAL};
    const auto any = std::bit_cast<double>(random());
    return random() % 2 == 0 || std::isnan(any) ? usual[random() % usual.size()] : any;
  };
  std::vector<Action> actions;
  for (int i = 0; i < 9000; ++i) {
    Event event{.kind = static_cast<EventKind>(random() % 12), .position_px = {number(), number()}};
    if (random() % 2 == 0) event.time_s = number();
    if (random() % 3 == 0) {
      event.drag = static_cast<DragKind>(random() % 3);
      event.side = static_cast<AxisView>(random() % 6);
      event.notches = number();
      event.point = {number(), number(), number()};
      event.radius = number();
      event.transition_s = number();
    }
    actions.emplace_back(event);
  }
  const std::string text = written(actions);
  EXPECT_TRUE(actions_read_from(text) == actions);
  EXPECT_TRUE(written(actions_read_from(text)) == text) << "== does not tell -0 from 0";
}

TEST(TraceRoundTrip, TextStaysText) {
  for (const char* spec :
       {"=cmd|' /C calc'!A0", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "'quoted"}) {
    const std::vector<Action> actions{CameraChange{.spec = spec}};
    EXPECT_THAT(written(actions), HasSubstr(std::string(",\"'") + spec));
    EXPECT_EQ(actions_read_from(written(actions)), actions);
  }
  const std::vector<Action> awkward{CameraChange{.spec = "a,\"b\"\n0,move,1,2\r\n# c "},
                                    Event::release()};
  EXPECT_EQ(actions_read_from(written(awkward)), awkward);
}

TEST(TraceRoundTrip, ObservationsAreLoggedButAPoseRowKeepsItsCommand) {
  const Scratch scratch;
  TraceWriter writer(scratch.path("t.csv"), TraceColumns::with_observations);
  const Observation seen{.metrics = {.roll_deg = 12.5, .upside_down = true}};
  writer.write(PoseChange{.pose = tilted_pose}, seen);
  writer.write(Event::move({1, 2}), seen);
  writer.write(Event::release());
  writer.commit();
  const std::string text = read_file(scratch.path("t.csv"));
  EXPECT_THAT(text, HasSubstr(",up_z,roll_deg,tilt_deg,"));
  EXPECT_THAT(text, HasSubstr("\n,move,1,2,,0,0,5,0,0,0,0,1,0,12.5,,,,,,,,,true,,\n"));
  const Trace trace = read_trace(scratch.path("t.csv"));
  EXPECT_TRUE(trace.is_log());
  EXPECT_EQ(trace.action(0), Action(PoseChange{.pose = tilted_pose}));
  EXPECT_EQ(trace.observed_pose(1), Pose{});
  EXPECT_EQ(trace.observed_pose(2), std::nullopt);
  EXPECT_EQ(trace.line(2), 5U);
}

TEST(TraceRoundTrip, ARecordingCutAtAnyByteKeepsItsWholeRows) {
  const std::vector<Action> actions = one_of_each_action();
  const std::string text = written(actions);
  for (std::size_t size = written({}).size(); size <= text.size(); ++size) {
    const std::string_view cut(text.data(), size);
    const auto whole = static_cast<std::size_t>(std::ranges::count(cut, '\n') - 2);
    const std::vector<Action> read = actions_read_from(cut);
    ASSERT_GE(read.size(), whole) << cut;
    ASSERT_LE(read.size(), whole + 1) << cut;
    // Cut just before its details, a row is a whole row that has none.
    const std::size_t sure = text[size] == '"' ? whole : read.size();
    for (std::size_t row = 0; row < sure; ++row) ASSERT_EQ(read[row], actions[row]) << cut;
  }
}

TEST(TraceRoundTrip, ARecordingCanBeReadWhileItIsMade) {
  const Scratch scratch;
  TraceWriter writer(scratch.path("t.csv"), TraceColumns::actions);
  writer.commit();
  EXPECT_EQ(read_trace(scratch.path("t.csv")).size(), 0U);
  for (int i = 0; i < 5000; ++i) writer.write(Event::move({i, i}));
  EXPECT_EQ(read_file(scratch.path("t.csv")).back(), '\n');
  writer.flush();
  EXPECT_EQ(read_trace(scratch.path("t.csv")).size(), 5000U);
}

}  // namespace
}  // namespace orbitlab::app
