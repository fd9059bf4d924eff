// Inertia, smoothing and transitions: all that takes time.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class Motion : public ::testing::TestWithParam<std::string> {
 protected:
  static std::unique_ptr<Camera> make(const std::string& keys) {
    return exact(with(GetParam(), keys));
  }

  /// To the right at 90°/s, a move every 8 ms. The last one is at time 0.
  static void flick(Camera& camera) {
    constexpr int moves = 25;
    for (int i = 0; i <= moves; ++i) {
      const double angle_rad = pi / 2 * 0.008 * i;
      const glm::dvec2 at_px(400 + 300 * (camera.ball() ? std::sin(angle_rad) : angle_rad), 300);
      camera.handle((i == 0 ? Event::press(DragKind::rotate, at_px) : Event::move(at_px))
                        .at(0.008 * (i - moves)));
    }
  }

  /// A diagonal drag, released at time 0.
  static void fling(Camera& camera, DragKind kind) {
    camera.handle(Event::press(kind, middle_px).at(-0.1));
    for (int i = 1; i <= 10; ++i) {
      camera.handle(Event::move(middle_px + glm::dvec2(4 * i, -2 * i)).at(0.01 * (i - 10)));
    }
    camera.handle(Event::release().at(0));
  }

  static void advance(Camera& camera, double duration_s, int frame_count) {
    for (int i = 1; i <= frame_count; ++i)
      camera.handle(Event::frame().at(duration_s * i / frame_count));
  }

  static int frames_until_rest(Camera& camera) {
    int count = 0;
    for (; camera.is_moving() && count < 10000; ++count) camera.handle(Event::frame());
    return count;
  }
};
INSTANTIATE_TEST_SUITE_P(All, Motion, ::testing::ValuesIn(navigated_specs()), test_name);

constexpr std::array<int, 4> rates_hz{1, 30, 60, 144};

TEST_P(Motion, InertiaIsTheSameAtAnyFrameRate) {
  for (const int rate_hz : rates_hz) {
    const auto camera = make("inertia=0.25");
    flick(*camera);
    camera->handle(Event::release().at(0));
    const Pose released = shown(*camera);
    advance(*camera, 1, rate_hz);
    EXPECT_NEAR(turn_deg(shown(*camera), released), 22.0879, 5e-5) << rate_hz;
    EXPECT_LT(shown(*camera).eye.x, released.eye.x);
  }
}

TEST_P(Motion, ADiagonalFlingOfAnyKindEndsInOnePlace) {
  for (const DragKind kind : {DragKind::rotate, DragKind::pan, DragKind::zoom}) {
    std::vector<Pose> ends;
    for (const int rate_hz : rates_hz) {
      const auto camera = make("inertia=0.25");
      fling(*camera, kind);
      const Pose released = shown(*camera);
      advance(*camera, 1, rate_hz);
      EXPECT_FALSE(alike(shown(*camera), released, 0.1));
      ends.push_back(shown(*camera));
      EXPECT_TRUE(alike(ends.back(), ends.front(), 1e-9));
    }
  }
}

TEST_P(Motion, OnlyAMovingHandCoasts) {
  const auto coasts_after = [](const Event& end) {
    const auto camera = make("inertia=0.25");
    flick(*camera);
    const Pose before = shown(*camera);
    camera->handle(end);
    const bool says_so = camera->is_moving();
    frames(*camera, 30);
    EXPECT_EQ(says_so, shown(*camera) != before);
    return says_so;
  };
  EXPECT_FALSE(coasts_after(Event::release().at(0.3)));
  EXPECT_TRUE(coasts_after(Event::release().at(0.016)));
  EXPECT_FALSE(coasts_after(Event::cancel().at(0.016)));
}

TEST_P(Motion, APressOrAPoseStopsCoasting) {
  const auto camera = make("inertia=0.25");
  fling(*camera, DragKind::rotate);
  camera->handle(Event::press(DragKind::pan, middle_px));
  EXPECT_FALSE(camera->is_moving());
  fling(*camera, DragKind::rotate);
  camera->set_view({});
  frames(*camera, 5);
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
}

TEST_P(Motion, SmoothingClosesTheGapExponentially) {
  for (const int rate_hz : rates_hz) {
    const auto camera = make("smoothing=0.5");
    camera->handle(Event::wheel(middle_px, 1));
    camera->handle(Event::press(DragKind::rotate, middle_px));
    camera->handle(Event::move({500, 300}));
    EXPECT_TRUE(alike(shown(*camera), {}, 1e-12));
    const Pose goal = camera->goal_view().pose;
    advance(*camera, 1, rate_hz);
    EXPECT_NEAR(distance_of(shown(*camera)), 4.5 + 0.5 * std::exp(-2), 1e-12);
    EXPECT_NEAR(turn_deg(shown(*camera), goal), turn_deg(goal) * std::exp(-2), 1e-9);
    EXPECT_EQ(camera->goal_view().pose, goal);
  }
}

TEST_P(Motion, ASpringIsCriticallyDampedAtAnyFrameRate) {
  // The gap is (1 + ωt)·exp(-ωt), with ω = 2 / smoothing.
  const double left = 5 * std::exp(-4);
  for (const int rate_hz : rates_hz) {
    const auto camera = make("smoothing=0.5,smoothing_mode=spring");
    camera->handle(Event::wheel(middle_px, 1));
    camera->handle(Event::press(DragKind::rotate, middle_px));
    camera->handle(Event::move({500, 300}));
    const Pose goal = camera->goal_view().pose;
    advance(*camera, 1, rate_hz);
    EXPECT_NEAR(distance_of(shown(*camera)), 4.5 + 0.5 * left, 1e-12);
    EXPECT_NEAR(turn_deg(shown(*camera), goal), turn_deg(goal) * left, 1e-9);
    EXPECT_LT(frames_until_rest(*camera), 240);
    EXPECT_EQ(shown(*camera), goal);
  }
}

TEST_P(Motion, ASpringKeepsItsSpeedWhenTheGoalComesBackToThePicture) {
  const auto camera = make("smoothing=0.5,smoothing_mode=spring,zoom_mode=linear");
  camera->handle(Event::wheel(middle_px, 4));
  camera->handle(Event::frame().at(0.25));
  // At ωt = 1 the gap of 1 has shrunk to 2/e, and closes at ω/e. With no gap it overshoots by 1/e².
  const double distance = 4 + 2 / std::exp(1);
  camera->handle(Event::wheel(middle_px, 4 * (4 - distance)));
  camera->handle(Event::frame().at(0.5));
  EXPECT_NEAR(distance_of(shown(*camera)), distance - std::exp(-2), 1e-12);
}

TEST_P(Motion, SmoothingAndInertiaTogetherFollowTheirClosedForm) {
  constexpr double inertia_s = 0.25;
  for (const double smoothing_s : {0.1, 0.25, 0.6}) {
    for (const int rate_hz : rates_hz) {
      const auto camera = make("inertia=0.25,smoothing=" + std::to_string(smoothing_s));
      flick(*camera);
      camera->handle(Event::release().at(0));
      const double first_lag_deg = turn_deg(shown(*camera), camera->goal_view().pose);
      advance(*camera, 1, rate_hz);
      // lag' = v·exp(-t / inertia) - lag / smoothing, at t = 1.
      const double decay = std::exp(-1 / smoothing_s);
      const double gap = 1 / smoothing_s - 1 / inertia_s;
      const double fed = gap == 0 ? decay : (std::exp(-1 / inertia_s) - decay) / gap;
      EXPECT_NEAR(turn_deg(shown(*camera), camera->goal_view().pose),
                  first_lag_deg * decay + 90 * fed, 1e-8);
    }
  }
}

TEST_P(Motion, SmoothedDiagonalFlingsLookTheSameAtAnyFrameRate) {
  for (const DragKind kind : {DragKind::rotate, DragKind::pan, DragKind::zoom}) {
    std::vector<Pose> ends;
    for (const int frame_count : {9, 18, 43}) {
      const auto camera = make("inertia=0.25,smoothing=0.1");
      fling(*camera, kind);
      advance(*camera, 0.3, frame_count);
      ends.push_back(shown(*camera));
      // A hundredth of a pixel or so: turns and zooms do not add up quite as vectors do.
      EXPECT_TRUE(alike(ends.back(), ends.front(), 2e-4));
    }
  }
}

TEST_P(Motion, SaysAtOnceThatItMovesAndRestsInBoundedTime) {
  for (const char* precision : {"f32", "f64", "b8"}) {
    const auto camera =
        camera_of(with(GetParam(), "smoothing=0.1,inertia=0.1,precision=") + precision);
    EXPECT_FALSE(camera->is_moving());
    camera->handle(Event::wheel(middle_px, 1));
    EXPECT_TRUE(camera->is_moving());
    EXPECT_LT(frames_until_rest(*camera), 90);
    EXPECT_NEAR(distance_of(shown(*camera)), 4.5, 1e-6);
    fling(*camera, DragKind::rotate);
    EXPECT_LT(frames_until_rest(*camera), 180);
    EXPECT_EQ(camera->view(), camera->goal_view());
  }
}

TEST_P(Motion, RestsWithAFarPivotAndAHorizonThatIsAllButLevel) {
  const auto camera = make("smoothing=0.05");
  camera->set_view({.pose = {.up = {9e-6, 1, 0}}});
  camera->handle(Event::pivot(glm::dvec3(500, 0, 0)));
  camera->handle(Event::wheel(middle_px, 1));
  EXPECT_LT(frames_until_rest(*camera), 130);
}

TEST_P(Motion, APivotTooFarToTellTheEyeFromTheTargetAtIsRefused) {
  const auto camera = exact(GetParam(), setup_at({.eye = {0, 0, 0.001}}));
  camera->handle(Event::pivot(glm::dvec3(0, 2e14, 2e14)));
  EXPECT_FALSE(camera->pivot());
  drag(*camera, middle_px, {100, 200});
  EXPECT_TRUE(is_valid(camera->view()));
}

TEST_P(Motion, SmoothingKeepsThePivotAndTheCursorsPointOnTheirPixels) {
  const glm::dvec3 point(1, 0.5, 0);
  const auto camera = make("smoothing=0.1,zoom_to_cursor=true");
  const glm::dvec2 point_px = pixel(*camera, point);
  const auto expect_held = [&] {
    for (int i = 0; i < 120; ++i) {
      camera->handle(Event::frame());
      ASSERT_TRUE(near_px(pixel(*camera, point), point_px, 1e-6));
    }
  };
  camera->handle(Event::wheel(point_px, 5));
  expect_held();
  camera->handle(Event::pivot(point));
  drag(*camera, middle_px, {550, 380});
  expect_held();
}

TEST_P(Motion, ASliderOrATransitionInMidDragTakesEffectAtOnce) {
  const auto camera = make("smoothing=0");
  camera->handle(Event::press(DragKind::rotate, middle_px));
  move_to(*camera, {450, 300});
  camera->set_parameter("smoothing", 0.2);
  camera->handle(Event::move({500, 300}));
  EXPECT_TRUE(camera->is_moving());
  camera->set_parameter("smoothing", 0);
  move_to(*camera, {510, 300});
  camera->animate_from({}, 0.1);
  camera->handle(Event::move({520, 300}).at(10));
  EXPECT_FALSE(camera->is_moving());
}

class Transition : public Motion {};
INSTANTIATE_TEST_SUITE_P(All, Transition, ::testing::ValuesIn(undamped_specs()), test_name);

TEST_P(Transition, GoesTheShortWayRound) {
  const auto camera = exact(GetParam(), {.view = seen_from({}, {}, {.azimuth_deg = 179})});
  const View goal = seen_from({}, {}, {.azimuth_deg = -179});
  ASSERT_TRUE(camera->animate_to(goal, 0.5));
  double travelled_deg = 0;
  for (int i = 0; i < 30; ++i) {
    EXPECT_TRUE(camera->is_moving());
    const Pose before = shown(*camera);
    camera->handle(Event::frame());
    travelled_deg += turn_deg(shown(*camera), before);
  }
  EXPECT_NEAR(travelled_deg, 2, 1e-9);
  EXPECT_FALSE(camera->is_moving());
  EXPECT_TRUE(alike(shown(*camera), goal.pose, 1e-12));
}

TEST_P(Transition, StaysLevelBetweenLevelViewsAndIsHalfWayAtHalfTime) {
  for (const int frame_count : rates_hz) {
    const auto camera = exact(GetParam());
    camera->animate_to(seen_from({}, {}, {.azimuth_deg = 120, .elevation_deg = 60}), 2);
    advance(*camera, 1, frame_count);
    EXPECT_TRUE(alike(shown(*camera), seen_from({}, {}, {60, 30}).pose, 1e-9));
  }
}

TEST_P(Transition, OneThatInterruptsAnotherStartsFromWhatIsShown) {
  const auto camera = exact(GetParam());
  camera->handle(Event::axis_view(AxisView::top, 1));
  frames(*camera, 20);
  const Pose before = shown(*camera);
  EXPECT_GT(turn_deg(before), 5);
  camera->handle(Event::focus({1, 1, 0}, 1));
  EXPECT_TRUE(alike(shown(*camera), before, 1e-12));
  frames(*camera, 60);
  EXPECT_TRUE(alike(shown(*camera), {{1, 5, 0}, {1, 1, 0}, {0, 0, -1}}, 1e-9));
}

TEST_P(Transition, ADragOnTheWayMakesNoJumpAndItStillEndsOnTime) {
  // The first drag tilts a free camera's goal. The second takes the goal past the half turn.
  for (const auto& [goal, to_px] : {std::pair(Direction{120, 60}, glm::dvec2(402, 301)),
                                    {Direction{179.5, 0}, glm::dvec2(392, 300)}}) {
    const auto camera = exact(GetParam());
    camera->animate_to(seen_from({}, {}, goal), 1);
    frames(*camera, 30);
    const Pose before = shown(*camera);
    camera->handle(Event::press(DragKind::rotate, middle_px));
    camera->handle(Event::move(to_px));
    camera->handle(Event::release());
    EXPECT_TRUE(alike(shown(*camera), before, 1e-12));
    for (int i = 0; i < 30; ++i) {
      const Pose last = shown(*camera);
      camera->handle(Event::frame());
      // At its fastest, a transition makes 1.5 times its mean speed, here over 190° in 60 frames.
      EXPECT_LT(turn_deg(shown(*camera), last), 1.5 * 190 / 60);
    }
    EXPECT_FALSE(camera->is_moving());
  }
}

}  // namespace
}  // namespace orbitlab::testing
