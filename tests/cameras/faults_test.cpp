// The faults that people report in real cameras: poses, zoom, pan and lenses. Those about time are
// in navigation/motion_test.cpp, and those about windows in navigation/input_mapper_test.cpp.
#include "cameras/driving.hpp"
#include "cameras/programs/restore_view.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

class Fault : public ::testing::TestWithParam<std::string> {};
class NavigationFault : public Fault {};
INSTANTIATE_TEST_SUITE_P(All, Fault, ::testing::ValuesIn(undamped_specs()), test_name);
INSTANTIATE_TEST_SUITE_P(All, NavigationFault, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Fault, NoRotationAxis) {
  const auto after = [](const glm::dvec2& from_px, const glm::dvec2& to_px) {
    const auto camera = camera_of(GetParam());
    drag(*camera, from_px, to_px);
    EXPECT_TRUE(is_valid(camera->view()));
    return shown(*camera);
  };
  const Pose start = shown(*camera_of(GetParam()));
  EXPECT_EQ(after({750, 300}, {750, 300}), start);
  EXPECT_EQ(after({750, 300}, {790, 300}) == start, GetParam() == "trackball");
  after({750, 300}, {50, 300});
}

TEST_P(Fault, EllipticalBall) {
  std::vector<double> turns_deg;
  for (const glm::dvec2& to_px : {glm::dvec2(900, 200), glm::dvec2(800, 100)}) {
    const auto camera = exact(GetParam(), setup_in({1600, 400}));
    drag(*camera, {800, 200}, to_px);
    turns_deg.push_back(turn_deg(shown(*camera)));
  }
  EXPECT_NEAR(turns_deg[0], turns_deg[1], 1e-9);
  if (GetParam() == "trackball") {
    EXPECT_NEAR(turns_deg[0], 30, 1e-9);
  }
}

TEST_P(Fault, TopView) {
  const auto camera = camera_of(GetParam());
  ASSERT_TRUE(camera->set_view(seen_from({}, {}, {.azimuth_deg = 30, .elevation_deg = 90})));
  const Pose top{.eye = {0, 5, 0}, .up = {-0.5, 0, -std::sqrt(0.75)}};
  EXPECT_TRUE(alike(shown(*camera), top, 1e-6));
  drag(*camera, middle_px, {400, 240});
  EXPECT_GT(turn_deg(shown(*camera), top), 8);
  EXPECT_TRUE(near(basis_of(shown(*camera)).right, basis_of(top).right, 1e-6));
}

TEST(FaultOfTurntables, OverTheTop) {
  for (const char* spec : {"orbit:poles=over", "maya", "cartesian", "cartesian:repair=level"}) {
    const auto camera = exact(spec);
    camera->handle(Event::press(DragKind::rotate, middle_px));
    // Every tenth step of a quarter turn, so that two land on the poles.
    for (int step = 1; step <= 40; ++step) {
      move_to(*camera, {400, 300 + 600 * pi * step / 40});
      EXPECT_TRUE(near(basis_of(shown(*camera)).right, {1, 0, 0}, 1e-12)) << spec;
      EXPECT_NEAR(shown(*camera).eye.y, 5 * std::sin(2 * pi * step / 40), 1e-12) << spec;
    }
    EXPECT_TRUE(alike(shown(*camera), {}, 1e-12)) << spec;
  }
}

TEST_P(Fault, TypedInPose) {
  const auto camera = camera_of(GetParam());
  drag(*camera, middle_px, {450, 320});
  const View before = camera->view();
  EXPECT_FALSE(camera->set_view({.pose = {.eye = {1, 2, 3}, .target = {1, 2, 3}}}));
  EXPECT_FALSE(camera->set_view({.pose = {.up = {0, 0, 0}}}));
  EXPECT_EQ(camera->view(), before);
  EXPECT_TRUE(camera->set_view({.pose = {.eye = {0, 5, 0}}}));
  EXPECT_TRUE(alike(shown(*camera), {.eye = {0, 5, 0}, .up = {0, 0, -1}}, 1e-6));
}

TEST_P(Fault, MinimisedWindow) {
  const auto camera = exact(GetParam());
  camera->handle(Event::press(DragKind::rotate, middle_px));
  move_to(*camera, {420, 300});
  const Pose before = shown(*camera);
  camera->handle(Event::resize({0, 0}));
  move_to(*camera, {10, 10});
  notches(*camera, 1);
  camera->set_parameter("pan_speed", 2);
  camera->handle(Event::resize({800, 600}));
  move_to(*camera, middle_px);
  EXPECT_EQ(shown(*camera), before);
  move_to(*camera, {380, 300});
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-12)) << "the drag should carry on";
}

TEST_P(Fault, ZoomStalls) {
  for (const char* precision : {"precision=f32", "precision=f64", "precision=b16"}) {
    for (const glm::dvec3& target : {glm::dvec3(0), glm::dvec3(1, 0.5, 1), glm::dvec3(1e4, 0, 0)}) {
      for (const glm::dvec3& offset : {glm::dvec3(0, 0, 5), glm::dvec3(4, 0, 3)}) {
        SCOPED_TRACE(precision + (" at " + detail::vector_text(target + offset)));
        const auto camera =
            camera_of(with(GetParam(), precision), setup_at({target + offset, target}));
        // The port's notch is only 3%.
        notches(*camera, camera->capabilities().pivot ? 200 : 1200);
        const Pose floor = shown(*camera);
        EXPECT_GT(glm::dot(floor.eye - floor.target, offset), 0);
        notches(*camera, 1);
        EXPECT_NEAR(distance_of(shown(*camera)) / distance_of(floor), 1, 0.01);
        notches(*camera, -1);
        EXPECT_GT(distance_of(shown(*camera)), 1.01 * distance_of(floor));
      }
    }
  }
}

TEST_P(Fault, ZoomRespondsFromAPoseSetWithinRoundingOfItsTarget) {
  const auto camera = camera_of(GetParam(), setup_at({{10000.002, 0, 0}, {10000, 0, 0}}));
  const double before = distance_of(shown(*camera));
  notches(*camera, -1);
  EXPECT_GT(distance_of(shown(*camera)), 1.01 * before);
}

TEST_P(NavigationFault, ZoomToCursor) {
  const glm::dvec2 cursor_px(600, 300);
  const glm::dvec3 point(1.380712, 0, 0);
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    for (const char* mode : {"proportional", "linear", "fov"}) {
      SCOPED_TRACE(mode);
      const auto camera =
          camera_of(with(GetParam(), "zoom_to_cursor=true,min_distance=0.5,zoom_mode=") + mode,
                    {.view = {.lens = {.projection = projection}}});
      for (int i = 0; i < 20; ++i) {
        notches(*camera, i < 10 ? 1 : -1, cursor_px);
        EXPECT_TRUE(near_px(pixel(*camera, point), cursor_px, 0.01));
        EXPECT_EQ(visible_height(camera->view()) < 4.1, i < 19);
      }
      notches(*camera, 60, cursor_px);
      const View at_limit = camera->view();
      notches(*camera, 50, cursor_px);
      EXPECT_EQ(camera->view(), at_limit);
      EXPECT_TRUE(near_px(pixel(*camera, point), cursor_px, 0.01));
    }
  }
}

TEST_P(NavigationFault, PanSpeed) {
  for (const auto& [distance, moved] : {std::pair{5.0, -0.690356}, std::pair{0.5, -0.069036}}) {
    const auto camera = camera_of(GetParam(), setup_at({.eye = {0, 0, distance}}));
    drag(*camera, middle_px, {500, 300}, DragKind::pan);
    EXPECT_TRUE(alike(shown(*camera), {{moved, 0, distance}, {moved, 0, 0}}, 1e-6));
  }
}

TEST_P(NavigationFault, Pivot) {
  const glm::dvec3 pivot(1, 0.5, 0);
  const auto camera = camera_of(GetParam());
  const glm::dvec2 pivot_px = pixel(*camera, pivot);
  camera->handle(Event::pivot(pivot));
  EXPECT_TRUE(alike(shown(*camera), {}, 1e-6));
  camera->handle(Event::press(DragKind::rotate, middle_px));
  for (int i = 1; i <= 2000; ++i) {
    move_to(*camera, middle_px + 150.0 * glm::dvec2(std::sin(i * 0.03), std::sin(i * 0.07)));
    ASSERT_TRUE(near_px(pixel(*camera, pivot), pivot_px, 0.01));
  }
  const Pose turned = shown(*camera);
  EXPECT_GT(turn_deg(turned), 10);
  camera->handle(Event::pivot(std::nullopt));
  EXPECT_TRUE(alike(shown(*camera), turned, 1e-6));
  drag(*camera, middle_px, {500, 300});
  EXPECT_TRUE(near(shown(*camera).target, turned.target, 1e-6));
}

TEST_P(Fault, FitInATallWindow) {
  const auto camera = camera_of(GetParam(), setup_in({400, 900}));
  camera->handle(Event::fit({}));
  EXPECT_NEAR(distance_of(shown(*camera)), 5.5233, 5e-5);
  for (const Bounds& bounds : {Bounds{{-3, 1, 2}, {5, 4, 2}}, Bounds{{7, 8, 9}, {7, 8, 9}}}) {
    camera->handle(Event::fit(sphere_around(bounds)));
    EXPECT_TRUE(near_px(pixel(*camera, (bounds.min + bounds.max) / 2.0), {200, 450}, 1e-3));
    for (const glm::dvec3& corner : {bounds.min, bounds.max}) {
      EXPECT_TRUE(near_px(pixel(*camera, corner), {200, 450}, 200));
    }
  }
}

TEST_P(Fault, FitWhileHidden) {
  const auto after = [](const std::function<void(MeasuredCamera&)>& while_hidden) {
    MeasuredCamera measured = measured_of(GetParam());
    measured.handle(Event::resize({0, 0}));
    measured.handle(Event::fit({}));
    while_hidden(measured);
    measured.handle(Event::resize({400, 900}));
    measured.handle(Event::resize({900, 400}));
    EXPECT_EQ(measured.start_view(), measured.camera().goal_view());
    EXPECT_NEAR(*measured.metrics().distance_drift, 0, 1e-12);
    return shown(measured.camera()).eye;
  };
  EXPECT_TRUE(near(after([](auto& camera) { camera.handle(Event::resize({0, 50})); }),
                   {0, 0, 5.5233}, 5e-5));
  EXPECT_TRUE(near(after([](auto& camera) { camera.handle(Event::axis_view(AxisView::right)); }),
                   {5.5233, 0, 0}, 5e-5));
  EXPECT_TRUE(near(after([](auto& camera) { camera.set_view({}); }), {0, 0, 5}, 1e-6));
}

TEST_P(Fault, ClipPlanes) {
  for (const double half : {0.08, 500.0}) {
    for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
      const Bounds bounds{glm::dvec3(-half), glm::dvec3(half)};
      const auto camera = camera_of(GetParam(), {.view = {.lens = {.projection = projection}},
                                                 .world = {.scene_radius = half}});
      camera->handle(Event::fit(sphere_around(bounds)));
      drag(*camera, middle_px, {470, 350});
      notches(*camera, -60);
      for (int i = 0; i < 300 && detail::largest_component(shown(*camera).eye) > half; ++i) {
        const View view = camera->view();
        const glm::mat4 matrix = projection_matrix(view, {}, clip_planes(view, {}, bounds));
        const auto expect_uncut = [&](const glm::dvec3& point) {
          const glm::dvec3 at = drawn_at(matrix, camera->view_matrix(), point);
          const auto at_px = pixel_of(view, {}, point);
          if (!at_px || !near_px(*at_px / middle_px, {1, 1}, 1)) return;
          EXPECT_LE(std::abs(at.z), 1) << "step " << i;
        };
        expect_uncut(glm::clamp(view.pose.eye, bounds.min, bounds.max));
        for (int k = 0; k < 27; ++k)
          expect_uncut(half * (glm::dvec3(glm::ivec3(k, k / 3, k / 9) % 3) - 1.0));
        notches(*camera, 1);
      }
      EXPECT_LE(detail::largest_component(shown(*camera).eye), half);
    }
  }
}

TEST_P(Fault, ProjectionToggle) {
  const auto camera = camera_of(GetParam());
  const auto toggle = [&] {
    const glm::dvec3 in_target_plane = basis_of(shown(*camera)).to_world({0.3, 0.2, 0});
    const glm::dvec2 before_px = pixel(*camera, in_target_plane);
    const Lens before = camera->view().lens;
    camera->handle(Event::toggle_projection());
    EXPECT_NE(camera->view().lens.projection, before.projection);
    EXPECT_TRUE(near_px(pixel(*camera, in_target_plane), before_px, 1e-9));
  };
  toggle();
  EXPECT_NEAR(2 / projection_matrix(camera->view(), {}, {})[1][1], 4.142136, 1e-6);
  notches(*camera, 10);
  toggle();
  const bool is_port = GetParam().starts_with("three");
  EXPECT_NEAR(distance_of(shown(*camera)), is_port ? 5 * std::pow(0.97, 10) : 1.743392, 2e-6);
}

TEST_P(Fault, FarFromTheOrigin) {
  const auto corners_px = [](const glm::dvec3& center) {
    const auto camera = exact(GetParam(), setup_at({center + glm::dvec3(0, 0, 5), center}));
    drag(*camera, middle_px, {500, 250});
    drag(*camera, middle_px, {430, 310}, DragKind::pan);
    notches(*camera, 3);
    std::vector<glm::dvec3> drawn;
    drawn.reserve(8);
    for (int k = 0; k < 8; ++k) {
      drawn.push_back(drawn_at(projection_matrix(camera->view(), {}, {}),
                               view_matrix(shown(*camera), center),
                               glm::dvec3(glm::ivec3(k, k / 2, k / 4) % 2) - 0.5));
    }
    return drawn;
  };
  const auto at_origin = corners_px({0, 0, 0});
  const auto far_away = corners_px({408201.58, 4080928.02, 0});
  for (std::size_t k = 0; k < 8; ++k) EXPECT_TRUE(near(far_away[k], at_origin[k], 0.05));
}

TEST_P(Fault, AnyAxisIsUp) {
  const std::map<std::string, double> quarter_turns_px{{"trackball", 300},
                                                       {undamped_specs().back(), 200 * pi}};
  const auto own = quarter_turns_px.find(GetParam());
  const double quarter_px = own == quarter_turns_px.end() ? 150 * pi : own->second;
  struct Row {
    glm::dvec3 up, eye, turned_eye;
  };
  for (const Row& row :
       {Row{{0, 0, 1}, {0, -5, 0}, {-5, 0, 0}}, Row{{0, 0, -1}, {0, -5, 0}, {5, 0, 0}},
        Row{{0, 1, 0}, {0, 0, 5}, {-5, 0, 0}}, Row{{0, -1, 0}, {0, 0, 5}, {5, 0, 0}},
        Row{{1, 0, 0}, {0, 0, 5}, {0, 5, 0}}, Row{{-1, 0, 0}, {0, 0, 5}, {0, -5, 0}}}) {
    const auto camera = exact(GetParam(), setup_at({.eye = {1, 2, 3}}));
    ASSERT_TRUE(camera->set_world({.up = row.up}));
    EXPECT_TRUE(near(shown(*camera).eye, {1, 2, 3}, 1e-12));
    camera->set_view({.pose = {.eye = row.eye, .up = row.up}});
    drag(*camera, middle_px, {400 + quarter_px, 300});
    EXPECT_TRUE(near(shown(*camera).eye, row.turned_eye, 1e-6));
    EXPECT_NEAR(*roll_deg(basis_of(shown(*camera)), row.up), 0, 1e-9);
  }
}

TEST_P(Fault, SavedViewInANewProcess) {
  const auto camera =
      camera_of(GetParam(), {.view = {.pose = {.eye = {1, 2, 4}, .up = {0.5, 1, 0}},
                                      .lens = {.projection = Projection::orthographic}}});
  camera->handle(Event::pivot(glm::dvec3(1, 0.5, 0)));
  drag(*camera, {600, 100}, {500, 250});
  const Outcome other = run({built_program("restore_view"), GetParam(), to_text(camera->save())});
  EXPECT_EQ(other.out, matrices_after_a_drag(*camera));
}

}  // namespace
}  // namespace orbitlab::testing
