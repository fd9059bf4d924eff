// The closest spec, for logs of cameras whose spec is known.
#include <gmock/gmock.h>

#include "app/diagnosis/log_maker.hpp"
#include "compare/camera_wrapper.hpp"

namespace orbitlab::app::log_maker {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(Fit, PansAndZoomsBetweenTheRotationsAreFittedToo) {
  const Events events = loop + straight_drag(DragKind::pan, {7, -3}, 10) +
                        Events{Event::wheel({500, 200}, 3), Event::frame()} + roam +
                        straight_drag(DragKind::zoom, {0, 9}, 10) + loop;
  for (const char* spec :
       {"trackball:rotate_speed=1.5,pan_speed=2,zoom_speed=0.5",
        "orbit:poles=clamp,pan_mode=fixed,zoom_mode=linear", "tumbler:zoom_to_cursor=true"}) {
    EXPECT_THAT(recovered(spec, events).findings, IsEmpty());
  }
}

TEST(Fit, APoleClampIsFoundAndLimitsThatWereNeverMetAreNot) {
  const Events events = loop + gesture("pole") + loop;
  EXPECT_EQ(recovered("orbit:pole_margin_deg=5", events).verdict, Verdict::none);
  recovered("orbit:min_elevation_deg=-10,max_elevation_deg=45", events);
  recovered("orbit", events);
  recovered("orbit", loop);
  EXPECT_THAT(recovered("orbit:poles=over", events).findings,
              ElementsAre(HasSubstr("upside down")));
}

TEST(Fit, SmoothingAndInertiaAreFitted) {
  const Events events = roam + Events(40, Event::frame()) + loop + Events(40, Event::frame());
  for (const char* spec : {"trackball:smoothing=0.1", "tumbler:inertia=0.25"}) {
    const Diagnosis diagnosis = recovered(spec, events);
    EXPECT_EQ(diagnosis.verdict, Verdict::geometry);
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("damped")));
  }
  const Diagnosis coarse = diagnosis_of(log_of("cartesian:precision=b11,inertia=0.2", events));
  EXPECT_EQ(coarse.verdict, Verdict::rounding);
}

TEST(Fit, AMissingViewportIsReadFromTheBall) {
  const Style style{.setup = {.viewport = {1280, 720}}, .has_resize = false};
  const Events events = gesture("wander:events=200", style.setup.viewport);
  const Diagnosis diagnosis = recovered("trackball:rotate_speed=2", events, style);
  EXPECT_EQ(diagnosis.setup.viewport, style.setup.viewport);
  EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("fitted as 1280x720")));
  const Diagnosis told = diagnosis_of(log_of("three-orbit:rotate_speed=0.25", events, style),
                                      {.flags = {.viewport = style.setup.viewport}});
  EXPECT_EQ(told.closest->text(), "three-orbit:rotate_speed=0.25");
  EXPECT_THAT(told.findings, IsEmpty());
}

TEST(Fit, TheWorldsUpIsFoundEvenIfItIsOblique) {
  for (const glm::dvec3& up :
       {glm::dvec3(0, 0, 1), glm::dvec3(-1, 0, 0), glm::dvec3(0.6, 0.8, 0)}) {
    const World world{.up = up};
    const Style style{.setup = {.view = seen_from({}, world, {30, 20}), .world = world}};
    const Diagnosis diagnosis = recovered("orbit:rotate_speed=0.5", roam, style);
    EXPECT_EQ(diagnosis.verdict, Verdict::none);
    EXPECT_LT(glm::length(diagnosis.setup.world.up - up), 1e-6);
  }
}

TEST(Fit, AFurtherCandidateIsFitted) {
  const std::string spec = "orbit:rotate_speed=2,poles=over,smoothing=0.05,inertia=3";
  const Diagnosis diagnosis = diagnosis_of(
      log_of(spec, loop + Events(200, Event::frame())),
      {.more_candidates = {built_in_cameras().parse("orbit:poles=over,smoothing=0.05,inertia=3")}});
  EXPECT_EQ(diagnosis.closest->text(), spec);
}

TEST(Fit, FindsTheOptionsThatMostCamerasLeaveAlone) {
  for (const char* spec :
       {"trackball:center_x=0.4,center_y=0.55",
        "trackball:surface=bell,anchor=press,radius=0.8,center_y=0.3,invert_x=true",
        "trackball:surface=perspective,ball_fov_deg=70", "orbit:rotate_speed=0.8,pitch_ratio=0.5",
        "orbit:pitch_ratio=1.5,max_elevation_deg=20", "tumbler:pitch_ratio=2"}) {
    recovered(spec, roam);
  }
  const Events rests = roam + Events(40, Event::frame()) + loop + Events(40, Event::frame());
  for (const char* spec :
       {"orbit:smoothing=0.2,smoothing_mode=spring", "tumbler:smoothing=0.08,smoothing_mode=spring",
        "orbit:max_elevation_deg=20,smoothing=0.1", "orbit:auto_rotate=-20"}) {
    recovered(spec, rests);
  }
}

TEST(Fit, APresetIsNamedOnlyIfItsSpecIsTheShortest) {
  const Events rests = roam + Events(40, Event::frame());
  for (const char* spec : {"vtk", "matplotlib", "three-arcball", "camera-controls"})
    recovered(spec, rests);
  for (const char* spec :
       {"tumbler:rotate_speed=2", "trackball:surface=rounded", "orbit:smoothing=0.3"})
    recovered(spec, rests);
}

TEST(Fit, AFirstPersonLogGetsFlyAndNoKeyOfItsTravel) {
  const Events rests = roam + Events(40, Event::frame());
  for (const char* spec : {"fly", "fly:rotate_speed=0.45,invert_y=true", "fly:smoothing=0.1"}) {
    EXPECT_THAT(recovered(spec, rests).causes, IsEmpty()) << spec;
  }
  EXPECT_EQ(diagnosis_of(log_of("walk:fly_speed=3,look_speed=2", rests)).closest->text(), "fly");
  EXPECT_EQ(
      diagnosis_of(log_of("fly:rotate_speed=3", loop + gesture("pole") + loop)).closest->text(),
      "fly:rotate_speed=3");
}

TEST(Fit, ALookBetweenTheRotationsIsInputAndNoJump) {
  const Events events = loop + straight_drag(DragKind::look, {12, 0}, 5) + roam;
  EXPECT_THAT(recovered("orbit:rotate_speed=0.7", events).findings, IsEmpty());
}

TEST(Fit, ALimitThatIsMetOnlyLateInTheLogIsFound) {
  recovered("three-orbit:rotate_speed=0.25,max_elevation_deg=40",
            gesture("circle:laps=2") + gesture("pole"));
}

/// An orbit under other names, in which a speed is a divisor.
class RenamedOrbit final : public CameraWrapper {
 public:
  static std::vector<Parameter> own_parameters() {
    using enum ParameterKind;
    return {{.key = "glow", .default_value = 0.5},
            {.key = "pan_px_per_rad", .default_value = 100, .min = 1, .max = 1e4},
            {.key = "radius", .kind = integer, .default_value = 1, .min = 1, .max = 20},
            {.key = "rotate_speed", .default_value = 1, .min = 0, .max = 10},
            {.key = "ceiling", .default_value = 90, .min = 0, .max = 90},
            {.key = "hand", .kind = choice, .choices = {"grab", "push", "pilot"}}};
  }

  explicit RenamedOrbit(Spec spec)
      : CameraWrapper(built_in_cameras().factory("orbit:precision=f64").make()),
        spec_(std::move(spec)) {
    apply();
  }

  [[nodiscard]] std::optional<double> parameter(std::string_view key) const override {
    return spec_.get(key);
  }
  bool set_parameter(std::string_view key, double value) override {
    spec_.set(key, value);
    apply();
    return true;
  }

 private:
  void apply() {
    CameraWrapper::set_parameter("rotate_speed",
                                 std::min(300 / spec_.get("pan_px_per_rad"), 100.0));
    CameraWrapper::set_parameter("pitch_ratio", 1 / spec_.get("radius"));
    CameraWrapper::set_parameter("zoom_speed", spec_.get("rotate_speed"));
    CameraWrapper::set_parameter("max_elevation_deg", spec_.get("ceiling"));
    CameraWrapper::set_parameter("invert_x", spec_.get_text("hand") == "push" ? 1 : 0);
    CameraWrapper::set_parameter("invert_y", spec_.get_text("hand") == "grab" ? 0 : 1);
  }

  Spec spec_;
};

TEST(Fit, APlugInsParametersAreFittedWhateverTheirNames) {
  int cameras_made = 0;
  Registry registry = built_in_cameras();
  // It takes the name of a preset, too.
  const Spec defaults("vtk", RenamedOrbit::own_parameters());
  registry.add({.defaults = defaults, .factory = [&](const Spec& spec) {
                  return CameraFactory{.make = [&cameras_made, spec] {
                    ++cameras_made;
                    return std::make_unique<RenamedOrbit>(spec);
                  }};
                }});
  for (const char* spec : {"vtk:pan_px_per_rad=420", "vtk:pan_px_per_rad=35,radius=3,hand=pilot",
                           "vtk:pan_px_per_rad=250,rotate_speed=2.5,ceiling=20"}) {
    const Events events = loop + Events{Event::wheel({500, 200}, 2), Event::frame()} + roam;
    const Trace log = parse_trace(log_of(*registry.factory(spec).make(), events), "log.csv");
    cameras_made = 0;
    const Diagnosis diagnosis = diagnose(log, registry, {.more_candidates = {defaults}});
    EXPECT_EQ(diagnosis.closest->text(), spec);
    EXPECT_LT(*diagnosis.closest_error_deg, 0.01) << spec;
    EXPECT_LE(cameras_made, 3) << "each costs a process";
  }
}

}  // namespace
}  // namespace orbitlab::app::log_maker
