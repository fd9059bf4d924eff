// What holds for every entry of the catalog, on generated input. RC_PARAMS holds the seed.
#include "cameras/generators.hpp"

namespace orbitlab::testing {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

double any_value(const Parameter& parameter) {
  if (parameter.kind == ParameterKind::toggle) return any_below(2);
  if (parameter.kind == ParameterKind::choice)
    return any_below(static_cast<int>(parameter.choices.size()));
  const double usual_max = parameter.slider_max > 0 ? parameter.slider_max : parameter.max;
  const double usual_min = std::isfinite(parameter.min) ? parameter.min : parameter.slider_min;
  const double value = any_of({parameter.min, parameter.max, any_in(usual_min, usual_max)});
  return parameter.kind == ParameterKind::integer ? std::round(value) : value;
}

Event any_plain_event() {
  switch (any_below(12)) {
    case 0:
    case 1: return Event::press(any_drag(), any_pixel());
    case 2: return Event::release();
    case 3: return Event::wheel(any_pixel(), any_in(-3, 3));
    case 4:
    case 5:
    case 6: return Event::frame();
    default: return Event::move(any_pixel());
  }
}

Event any_wild_event() {
  const double wild = any_of({0, -1, 1e-30, 1e9, -1e14, 1e39, 1e300, infinity, not_a_number});
  const double transition_s = any_of({0, 0.1, wild});
  switch (any_below(30)) {
    case 0: return Event::move({wild, any_in(0, 600)});
    case 1: return Event::press(any_drag(), {400, wild});
    case 2: return Event::wheel(any_pixel(), wild, any_vector(2));
    case 3: return Event::wheel(any_pixel(), any_of({-400, 400}));
    case 4: return Event::resize({.width_px = wild, .height_px = any_of({wild, 600})});
    case 5:
    case 6: return Event::resize({.width_px = any_in(1, 2000), .height_px = any_in(1, 2000)});
    case 7: return Event::pivot(any_vector(2) * any_of({1, wild}));
    case 8: return Event::focus(any_vector(2) * any_of({1, wild}), transition_s);
    case 9: return Event::fit({.center = any_vector(2), .radius = any_of({1, wild})}, transition_s);
    case 10: return Event::axis_view(static_cast<AxisView>(any_below(6)), transition_s);
    case 11: return Event::toggle_projection();
    case 12: return Event::cancel();
    case 13: return any_plain_event().at(wild);
    default: return any_plain_event();
  }
}

void give_plain_events(std::initializer_list<Camera*> cameras) {
  for (int count = any_below(20); count > 0; --count) {
    const Event event = any_plain_event();
    for (Camera* camera : cameras) camera->handle(event);
  }
}

bool is_finite(const glm::mat4& matrix) {
  return std::isfinite(glm::dot(glm::dvec4(1), glm::dmat4(matrix) * glm::dvec4(1)));
}

class EveryEntry : public ::testing::TestWithParam<std::string> {
 protected:
  /// The entry, with some of its keys changed.
  [[nodiscard]] static Spec any_spec() {
    Spec spec = app::built_in_cameras().parse(GetParam());
    for (const Parameter& parameter : spec.parameters()) {
      if (any_below(parameter.key == "precision" ? 2 : 5) == 0)
        spec.set(parameter.key, any_value(parameter));
    }
    for (const Parameter& parameter : spec.parameters()) {
      if (parameter.upper_limit_key.empty()) continue;
      spec.set(parameter.key,
               std::min(spec.get(parameter.key), spec.get(parameter.upper_limit_key)));
    }
    RC_LOG() << spec.text() << "\n";
    return spec;
  }

  static std::unique_ptr<Camera> make(const Spec& spec, const orbitlab::Setup& setup) {
    std::unique_ptr<Camera> camera = app::built_in_cameras().factory(spec).make();
    RC_ASSERT(camera->set_up(setup));
    return camera;
  }

  static void holds(const std::function<void()>& property) {
    EXPECT_TRUE(rc::check([&] { property(); }));
  }
};

TEST_P(EveryEntry, AlwaysHasAValidView) {
  holds([] {
    const auto camera = make(any_spec(), any_setup());
    for (int i = 0; i < 60; ++i) {
      const auto parameters = camera->parameters();
      if (any_below(20) == 0) {
        const Parameter& parameter =
            parameters[static_cast<std::size_t>(any_below(static_cast<int>(parameters.size())))];
        RC_ASSERT(camera->set_parameter(parameter.key, any_value(parameter)));
      }
      camera->handle(any_wild_event());
      RC_ASSERT(is_valid(camera->view()));
      RC_ASSERT(is_valid(camera->goal_view()));
      RC_ASSERT(is_finite(camera->view_matrix()));
    }
  });
}

TEST_P(EveryEntry, GivesBackThePoseThatWasSet) {
  holds([] {
    const bool in_double = any_below(2) == 0;
    const auto camera =
        in_double ? exact(GetParam(), any_setup()) : camera_of(GetParam(), any_setup());
    give_plain_events({camera.get()});
    const View wanted = any_setup().view;
    RC_ASSERT(camera->set_view(wanted));
    const double tolerance = in_double ? 1e-9 : 2e-5;
    const Pose pose = shown(*camera);
    RC_ASSERT(near(pose.eye, wanted.pose.eye, tolerance));
    RC_ASSERT(near(pose.target, wanted.pose.target, tolerance));
    RC_ASSERT(camera->view().lens == wanted.lens);
    RC_ASSERT_FALSE(camera->is_moving());
    if (camera->capabilities().holds_roll) {
      RC_ASSERT(alike(pose, wanted.pose, 10 * tolerance));
    } else {
      RC_ASSERT(std::abs(tilt_deg(basis_of(pose), camera->world().up)) < 1e-9);
    }
  });
}

TEST_P(EveryEntry, HasTheMatrixOfItsView) {
  holds([] {
    const auto camera = make(any_spec(), any_setup());
    for (int i = 0; i < 20; ++i) {
      camera->handle(any_plain_event());
      const Pose pose = shown(*camera);
      const glm::dmat4 error = glm::dmat4(camera->view_matrix()) - glm::dmat4(view_matrix(pose));
      for (int column = 0; column < 4; ++column) {
        const double scale = column < 3 ? 1 : glm::length(pose.eye) + glm::length(pose.target);
        RC_ASSERT(glm::length(error[column]) <= 1e-5 * scale);
      }
    }
  });
}

TEST_P(EveryEntry, IsNotChangedByDegenerateInputThenOrLater) {
  holds([] {
    const Spec spec = any_spec();
    const orbitlab::Setup setup = any_setup();
    const auto camera = make(spec, setup);
    const auto control = make(spec, setup);
    give_plain_events({camera.get(), control.get()});
    const Event press = Event::press(any_drag(), any_pixel());
    camera->handle(press);
    control->handle(press);
    const double bad = any_of({not_a_number, infinity, -infinity});
    for (const Event& event :
         {Event::move(press.position_px), Event::move({bad, 1}), Event::move({1, 2}).at(bad),
          Event::press(any_drag(), {1, bad}), Event::wheel(middle_px, bad),
          Event::wheel(middle_px, 0), Event::wheel({bad, 1}, 1), Event::frame().at(bad),
          Event::resize({.width_px = bad}), Event::resize({.width_px = 50}).at(bad),
          Event::pivot(glm::dvec3(bad)), Event::focus(glm::dvec3(bad)), Event::fit({.radius = bad}),
          Event::axis_view(AxisView::top).at(bad), Event::resize({.width_px = 0, .height_px = 0}),
          Event::wheel(middle_px, 1), Event::press(any_drag(), {5, 5}),
          Event::resize(setup.viewport)}) {
      camera->handle(event);
      RC_ASSERT(camera->view() == control->view());
    }
    RC_ASSERT_FALSE(camera->set_view({.pose = {.eye = {bad, 0, 0}}}));
    RC_ASSERT_FALSE(camera->set_lens({.fov_deg = bad}));
    RC_ASSERT_FALSE(camera->set_world({.scene_radius = bad}));
    RC_ASSERT_FALSE(camera->set_parameter("rotate_speed", bad));
    give_plain_events({camera.get(), control.get()});
    RC_ASSERT(camera->view() == control->view());
  });
}

TEST_P(EveryEntry, PrintsASpecThatReadsBack) {
  holds([] {
    const Registry& registry = app::built_in_cameras();
    const Spec spec = any_spec();
    RC_ASSERT(registry.parse(spec.text()) == spec);
    const auto camera = make(spec, {});
    const auto spelled_out = make(registry.parse(registry.spelled_out(spec).text()), {});
    for (const Parameter& parameter : camera->parameters()) {
      RC_ASSERT(camera->parameter(parameter.key) == spec.get(parameter.key));
    }
    give_plain_events({camera.get(), spelled_out.get()});
    RC_ASSERT(camera->view() == spelled_out->view());
  });
}

TEST_P(EveryEntry, CarriesOnFromASavedViewBitForBit) {
  holds([] {
    const Spec spec = any_spec();
    const orbitlab::Setup setup = any_setup();
    const auto original = make(spec, setup);
    if (any_below(2) == 0) original->handle(Event::pivot(any_vector(1)));
    give_plain_events({original.get()});
    original->handle(Event::frame());
    original->handle(Event::cancel());
    const SavedView saved = parse_saved_view(to_text(original->save()));
    RC_ASSERT(saved == original->save());
    const auto copy = make(spec, setup_in(setup.viewport));
    RC_ASSERT(copy->restore(saved));
    RC_ASSERT(copy->save() == saved);
    const glm::dvec2 from_px = any_pixel();
    const glm::dvec2 to_px = any_pixel();
    const DragKind kind = any_drag();
    for (Camera* camera : {original.get(), copy.get()}) drag(*camera, from_px, to_px, kind);
    RC_ASSERT(copy->goal_view() == original->goal_view());
  });
}

TEST_P(EveryEntry, IsNotChangedByAKeyThatHasNoEffect) {
  holds([] {
    const Spec spec = any_spec();
    const orbitlab::Setup setup = any_setup();
    const auto camera = make(spec, setup);
    const auto control = make(spec, setup);
    for (const Parameter& parameter : camera->parameters()) {
      if (!spec.has_effect(parameter.key))
        camera->set_parameter(parameter.key, any_value(parameter));
    }
    give_plain_events({camera.get(), control.get()});
    RC_ASSERT(camera->view() == control->view());
  });
}

TEST_P(EveryEntry, MovesAlikeWhetherOrNotItExplainsItself) {
  holds([] {
    const Spec spec = any_spec();
    const orbitlab::Setup setup = any_setup();
    const auto camera = make(spec, setup);
    const auto control = make(spec, setup);
    for (int i = 0; i < 60; ++i) {
      if (i % 10 == 0) camera->set_explaining(any_below(4) > 0);
      const Event event = any_wild_event();
      camera->handle(event);
      control->handle(event);
      RC_ASSERT(camera->view() == control->view());
      RC_ASSERT(camera->view_matrix() == control->view_matrix());
    }
  });
}

TEST_P(EveryEntry, DescribesEachParameter) {
  for (const Parameter& parameter :
       app::built_in_cameras().find(GetParam())->defaults.parameters()) {
    SCOPED_TRACE(parameter.key);
    EXPECT_FALSE(parameter.label.empty());
    EXPECT_FALSE(parameter.group.empty());
    EXPECT_TRUE(parameter.help.ends_with('.'));
    EXPECT_TRUE(parameter.allows(parameter.default_value));
    if (parameter.slider_min == parameter.slider_max) continue;
    EXPECT_TRUE(parameter.allows(parameter.slider_min) && parameter.allows(parameter.slider_max));
  }
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryEntry, ::testing::ValuesIn(catalog_names()), test_name);

}  // namespace
}  // namespace orbitlab::testing
