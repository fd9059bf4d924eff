// Each way of logging reads as the look-at poses, pixels and seconds that it stands for.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <span>

#include "trace/trace.hpp"

namespace orbitlab::app {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

struct LoggedRow {
  std::string event;
  Pose pose;
};

std::string cells(const glm::dvec3& v) { return fmt::format("{},{},{}", v.x, v.y, v.z); }
std::string cells(const glm::dquat& q) { return fmt::format("{},{},{},{}", q.x, q.y, q.z, q.w); }
std::string cells(const glm::dmat4& m) {
  return fmt::format("{}", fmt::join(std::span(glm::value_ptr(m), 16), ","));
}

const std::string flat_names = "m0,m1,m2,m3,m4,m5,m6,m7,m8,m9,m10,m11,m12,m13,m14,m15";
const std::string square_names = "m00,m01,m02,m03,m10,m11,m12,m13,m20,m21,m22,m23,m30,m31,m32,m33";

glm::dmat4 view_rh(const Pose& p) { return glm::lookAtRH(p.eye, p.target, p.up); }
glm::dmat4 view_lh(const Pose& p) { return glm::lookAtLH(p.eye, p.target, p.up); }
std::string quaternion_cells(const Pose& p) {
  return cells(p.eye) + "," + cells(glm::conjugate(glm::quat_cast(view_rh(p))));
}

/// A zoom, a drag that orbits and rolls, a pan, another zoom and another such drag.
std::vector<LoggedRow> orbiting_rows() {
  std::vector<LoggedRow> rows;
  glm::dvec3 target(10, -2, 3);
  glm::dquat turn(glm::dvec3(-0.3, 0.5, 0));
  double distance = 9;
  const auto add = [&](const char* event) {
    rows.push_back(
        {event, {target + turn * glm::dvec3(0, 0, distance), target, turn * glm::dvec3(0, 1, 0)}});
  };
  add("frame");
  for (int drag = 0; drag < 2; ++drag) {
    distance *= 0.8;
    add("wheel");
    add("rotate");
    for (int i = 0; i < 10; ++i) {
      turn *= glm::dquat(glm::dvec3(0.05 * std::sin(i), 0.05 * std::cos(i / 3.0), 0.01));
      add("move");
    }
    add("release");
    add("pan");
    target += turn * glm::dvec3(1, 0.5, 0);
    add("move");
    add("release");
  }
  return rows;
}

template <class Write>
Trace logged(const std::vector<LoggedRow>& rows, const std::string& names, const Write& write,
             const LogConventions& conventions = {}) {
  std::string text = "event,x,y,amount," + names + "\n";
  for (const LoggedRow& row : rows) text += row.event + ",400,300,1," + write(row.pose) + "\n";
  return parse_trace(text, "t.csv", conventions);
}

void expect_poses(const Trace& trace, const std::vector<LoggedRow>& rows) {
  ASSERT_EQ(trace.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Pose pose = *trace.observed_pose(i);
    ASSERT_LT(glm::length(pose.eye - rows[i].pose.eye), 1e-9) << i;
    ASSERT_LT(glm::length(pose.target - rows[i].pose.target), 1e-9) << i;
    ASSERT_LT(angle_between_deg(basis_of(pose), basis_of(rows[i].pose)), 1e-9) << i;
  }
}

TEST(LogForms, EveryFormGivesThePosesAndTheTargetThatItHides) {
  const std::vector<LoggedRow> rows = orbiting_rows();
  const auto direction = [](const Pose& p) {
    return cells(p.eye) + "," + cells(0.3 * (p.target - p.eye)) + "," + cells(p.up);
  };
  expect_poses(logged(rows, "eye_x,eye_y,eye_z,dir_x,dir_y,dir_z,up_x,up_y,up_z", direction), rows);
  expect_poses(
      logged(rows, "pos.x,pos.y,pos.z,forwardX,forwardY,forwardZ,up_x,up_y,up_z", direction), rows);
  expect_poses(logged(rows, "pos_x,pos_y,pos_z,qx,qy,qz,qw", quaternion_cells), rows);
  for (const std::string& names : {flat_names, square_names}) {
    expect_poses(logged(rows, names, [](const Pose& p) { return cells(view_rh(p)); }), rows);
    expect_poses(
        logged(rows, names, [](const Pose& p) { return cells(glm::transpose(view_rh(p))); }), rows);
  }
}

TEST(LogForms, ALeftHandedWorldIsMirroredAndItsCameraLooksAlongPlusZ) {
  const std::vector<LoggedRow> rows = orbiting_rows();
  std::vector<LoggedRow> theirs = rows;
  for (LoggedRow& row : theirs) {
    for (glm::dvec3* v : {&row.pose.eye, &row.pose.target, &row.pose.up}) v->z = -v->z;
  }
  const LogConventions left{.is_left_handed = true};
  const auto direct3d = [](const Pose& p) { return cells(view_lh(p)); };
  const auto transform = [](const Pose& p) {
    return cells(p.eye) + "," + cells(glm::conjugate(glm::quat_cast(view_lh(p))));
  };
  const auto look_at = [](const Pose& p) {
    return cells(p.eye) + "," + cells(p.target) + "," + cells(p.up);
  };
  expect_poses(
      logged(theirs, "eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z", look_at, left),
      rows);
  expect_poses(logged(theirs, "eye_x,eye_y,eye_z,qx,qy,qz,qw", transform, left), rows);
  expect_poses(logged(theirs, flat_names, direct3d, left), rows);
  EXPECT_EQ(logged(theirs, flat_names, direct3d).form().meeting, Meeting::behind);
  const auto unity = [](const Pose& p) {
    return cells(glm::scale(glm::dmat4(1), {1, 1, -1}) * view_lh(p));
  };
  expect_poses(logged(theirs, flat_names, unity, left), rows);
  expect_poses(logged(theirs, flat_names, unity), rows);
}

TEST(LogForms, AModelThatTurnsRightIsACameraThatGoesLeft) {
  const Trace trace = parse_trace("x,y,model_qx,model_qy,model_qz,model_qw\n1,2,0,3,0,3\n", "t");
  EXPECT_LT(glm::length(trace.observed_pose(0)->eye - glm::dvec3(-5, 0, 0)), 1e-12);
  EXPECT_EQ(trace.observed_pose(0)->target, glm::dvec3(0));
}

TEST(LogForms, AMatrixAtTheOriginTakesItsOrderFromALaterRowOrSaysThatItCannot) {
  std::vector<LoggedRow> rows = orbiting_rows();
  for (LoggedRow& row : rows)
    row.pose = {{0, 0, 0}, 5.0 * basis_of(row.pose).to_world({0, 0, -1}), row.pose.up};
  const auto by_rows = [](const Pose& p) { return cells(glm::transpose(view_rh(p))); };
  const Trace doubtful = logged(rows, square_names, by_rows);
  expect_poses(doubtful, rows);
  EXPECT_EQ(doubtful.form().meeting, Meeting::at_eye);
  EXPECT_THAT(doubtful.form().notes, ElementsAre(HasSubstr("read row by row")));
  rows.push_back({"frame", Pose{}});
  const Trace sure = logged(rows, flat_names, by_rows);
  expect_poses(sure, rows);
  EXPECT_THAT(sure.form().notes, IsEmpty());
  const auto projected = [](const Pose& p) {
    return cells(glm::perspective(1.0, 1.0, 0.1, 9.0) * view_rh(p));
  };
  EXPECT_THAT([&] { logged(orbiting_rows(), flat_names, projected); },
              ThrowsMessage<Error>(HasSubstr("without the projection")));
}

TEST(LogForms, TheColumnsOfRelease1WinAndPartsOfOtherFormsAreIgnored) {
  const Trace both = parse_trace(
      "dx,dy,x,y,qx,qy,qz,qw,eye_x,eye_y,eye_z,target_x,target_y,target_z,up_x,up_y,up_z\n"
      "7,7,1,2,a,b,c,d,0,0,5,0,0,0,0,1,0\n7,7,3,4\n",
      "t");
  EXPECT_EQ(both.event(1), Event::move({3, 4}));
  EXPECT_EQ(both.observed_pose(0), Pose{});
  EXPECT_FALSE(parse_trace("x,y,pos_x,pos_y,qx,dx,dx\n1,2,a,b,c,d,e\n", "t").is_log());
  EXPECT_THAT([] { parse_trace("x,y,eye_x,eye_y,eye_z,qx,qy,qz\n", "t"); },
              ThrowsMessage<Error>(HasSubstr("lacks qw")));
}

TEST(LogForms, JsonHasVectorsAsArraysOrObjectsAndMayLackAPose) {
  const Trace trace = parse_trace(
      R"({"event": "resize", "x": 640, "y": 480}
{"event": "rotate", "eye": [3, 2, 6], "target": {"x": 1, "y": 0, "z": 0}, "up": [0, 1, 0]}
{"event": "move", "dx": 4, "dy": -2, "eye": [null, NaN, -Infinity], "target": [0, 0, 0], "up": [0, 1, 0]}
)",
      "t");
  EXPECT_EQ(trace.observed_pose(0), std::nullopt);
  EXPECT_EQ(trace.observed_pose(1), (Pose{{3, 2, 6}, {1, 0, 0}, {0, 1, 0}}));
  EXPECT_EQ(trace.event(2), Event::move({324, 238}));
  const glm::dvec3 eye = trace.observed_pose(2)->eye;
  EXPECT_TRUE(std::isnan(eye.x) && std::isnan(eye.y) && eye.z == -HUGE_VAL);
  const Trace nested = parse_trace(R"({"m": [[1,0,0,0], [0,1,0,0], [0,0,1,-5], [0,0,0,1]]})", "t");
  EXPECT_EQ(nested.observed_pose(0), Pose{});
}

TEST(LogForms, BetweenSpacesAnEventMayLeaveBlankWhatItDoesNotUse) {
  const Trace trace = parse_trace(
      "event x y amount pos_x pos_y pos_z qx qy qz qw\n"
      "rotate 1 2  0 0 5 0 0 0 1\nframe    0 0 5 0 0 0 1\nrelease 1 2  0 0 5 0 0 0 1",
      "t");
  ASSERT_EQ(trace.size(), 3U);
  for (std::size_t row = 0; row < 3; ++row) EXPECT_EQ(trace.observed_pose(row), Pose{});
}

TEST(LogForms, ABrowsersPressIsWhateverItsDragDoesAndALockedPointerNeedsNone) {
  std::vector<LoggedRow> rows = orbiting_rows();
  const std::vector<LoggedRow> ours = rows;
  for (LoggedRow& row : rows) {
    if (row.event == "rotate" || row.event == "pan") row.event = "mousedown";
  }
  const std::string names = "pos_x,pos_y,pos_z,qx,qy,qz,qw";
  const Trace theirs = logged(rows, names, quaternion_cells);
  const Trace named = logged(ours, names, quaternion_cells);
  for (std::size_t row = 0; row < named.size(); ++row)
    EXPECT_EQ(theirs.event(row), named.event(row));
  const Trace locked = parse_trace("event,dx,dy," + names + "\nmousemove,3,4,0,0,0,0,0,0,1\n", "t");
  EXPECT_EQ(locked.event(0), Event::press(DragKind::rotate, {400, 300}));
  EXPECT_EQ(locked.event(1), Event::move({403, 304}));
}

/// A drag through the pixels (410 + 7i, 290 - 3i) of an 800x600 viewport, a move each `step`.
template <class Convert>
Trace drag_log(double step, const Convert& convert, const LogConventions& conventions = {},
               const std::string& start = "0,resize,800,600\n", const std::string& tag = "") {
  std::string text = tag + "time,event,x,y,model_qx,model_qy,model_qz,model_qw\n" + start;
  for (int i = 0; i <= 10; ++i) {
    const glm::dvec2 at = convert(glm::dvec2(410 + 7 * i, 290 - 3 * i));
    text += fmt::format("{},{},{:.6f},{:.6f},0,0,0,1\n", step * i, i == 0 ? "rotate" : "move", at.x,
                        at.y);
  }
  return parse_trace(text, "t", conventions);
}

Event last_event(const Trace& trace) { return *trace.event(trace.size() - 1); }

TEST(LogForms, MillisecondsAreConvertedOnlyWhereTheyLeaveNoDoubt) {
  const std::identity same;
  EXPECT_EQ(last_event(drag_log(8, same)).time_s, 0.08);
  EXPECT_THAT(drag_log(8, same).form().notes, ElementsAre(HasSubstr("read as milliseconds")));
  EXPECT_THAT(drag_log(0.008, same).form().notes, IsEmpty());
  for (const double step : {1.0, 8000.0}) {
    EXPECT_EQ(last_event(drag_log(step, same)).time_s, 10 * step);
    EXPECT_THAT(drag_log(step, same).form().notes, ElementsAre(HasSubstr("Give it in seconds")));
  }
  EXPECT_EQ(last_event(drag_log(8, same, {}, "", "# orbitlab trace 1\n")).time_s, 80);
}

TEST(LogForms, APointerIsBroughtToPixelsOnlyWhereItLeavesNoDoubt) {
  const glm::dvec2 end_px(480, 260);
  const auto centred = [](glm::dvec2 px) { return glm::dvec2(px.x / 400 - 1, 1 - px.y / 300); };
  const auto from_corner = [](glm::dvec2 px) { return px / glm::dvec2(800, 600); };
  const auto y_up = [](glm::dvec2 px) { return glm::dvec2(px.x, 600 - px.y); };
  EXPECT_EQ(last_event(drag_log(0, centred)).position_px, end_px);
  EXPECT_EQ(last_event(drag_log(0, centred, {.pointer_y_is_up = true})).position_px, end_px);
  EXPECT_EQ(last_event(drag_log(0, centred, {.viewport = Viewport{}}, "")).position_px, end_px);
  EXPECT_EQ(last_event(drag_log(0, from_corner)).position_px, end_px);
  EXPECT_EQ(last_event(drag_log(0, y_up, {.pointer_y_is_up = true})).position_px, end_px);
  EXPECT_THAT(drag_log(0, centred, {}, "").form().notes, ElementsAre(HasSubstr("--viewport")));
  const Trace unclear = drag_log(0, [&](glm::dvec2 px) { return from_corner(px + 0.3); });
  EXPECT_THAT(unclear.form().notes, ElementsAre(HasSubstr("from 0 to 1 or from -1 to 1")));
  EXPECT_LT(last_event(unclear).position_px.x, 1);
}

}  // namespace
}  // namespace orbitlab::app
