#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Spec spec_of(const std::string& text) { return app::built_in_cameras().parse(text); }
std::string spec_error(const std::string& text) {
  return error_of([&] { spec_of(text); });
}

TEST(Spec, PrintsOnlyWhatDiffersFromTheDefaults) {
  EXPECT_EQ(spec_of("orbit:rotate_speed=1,poles=clamp").text(), "orbit");
  EXPECT_EQ(spec_of(" Cartesian : Precision = B11 , yaw_axis=camera ").text(),
            "cartesian:yaw_axis=camera,precision=b11");
  EXPECT_EQ(spec_of("arcball:rotate_speed=1,max_distance=inf").text(),
            "arcball:rotate_speed=1,max_distance=inf");
}

TEST(Spec, EachPresetStandsForItsKeys) {
  const auto spelled_out = [](const std::string& name) {
    return app::built_in_cameras().spelled_out(spec_of(name));
  };
  const std::map<std::string, std::string> presets{
      {"maya", "orbit:poles=over,pan_mode=fixed,zoom_mode=linear"},
      {"blender", "orbit:poles=over,rotate_speed=2.0943951023931953,zoom_speed=" +
                      detail::number_text(std::log(1 / 1.2) / std::log(0.9))},
      {"textbook", "trackball:anchor=press,zoom_mode=fov"},
      {"tumbler", "cartesian:yaw_axis=camera,repair=renormalize"},
      {"arcball", "trackball:rotate_speed=2"},
      {"bell", "trackball:surface=bell"},
      {"rounded-arcball", "trackball:surface=rounded,rotate_speed=2"},
      {"bell:radius=2", "trackball:surface=bell,radius=2"}};
  for (const auto& [name, keys] : presets)
    EXPECT_EQ(spelled_out(name).text(), spec_of(keys).text());
  EXPECT_NEAR(to_rad(spelled_out("three-orbit").get("pole_margin_deg")), 1e-6, 1e-18);
  EXPECT_NEAR(std::pow(0.9, spelled_out("three-orbit").get("zoom_speed")), 0.95, 1e-15);
}

TEST(Spec, KnowsWhichKeysHaveNoEffect) {
  const auto idle_keys = [](const std::string& text) {
    const Spec spec = spec_of(text);
    std::vector<std::string> keys;
    for (const Parameter& parameter : spec.parameters()) {
      if (!spec.has_effect(parameter.key)) keys.push_back(parameter.key);
    }
    return detail::joined(keys, " ");
  };
  EXPECT_EQ(idle_keys("orbit"), "");
  EXPECT_EQ(idle_keys("blender"), "pole_margin_deg");
  EXPECT_EQ(idle_keys("bell"), "border ball_fov_deg");
  EXPECT_EQ(idle_keys("rounded-arcball"), "ball_fov_deg");
  EXPECT_EQ(idle_keys("cartesian:zoom_mode=fov"),
            "single_turn min_distance max_distance zoom_through");
  EXPECT_EQ(idle_keys("three-trackball:static_moving=true,no_pan=true"), "pan_speed damping");
}

TEST(Spec, AnErrorListsWhatIsAllowedAndSuggestsTheNearest) {
  EXPECT_THAT(spec_error("trakball"),
              AllOf(HasSubstr("did you mean 'trackball'"), HasSubstr("rounded-arcball")));
  EXPECT_THAT(spec_error("orbit:pole=over"),
              AllOf(HasSubstr("did you mean 'poles'"), HasSubstr("inertia")));
  EXPECT_THAT(spec_error("orbit:poles=ovr"),
              AllOf(HasSubstr("did you mean 'over'"), HasSubstr("clamp, over")));
  EXPECT_THAT(spec_error("orbit:pan_speed=101"),
              AllOf(HasSubstr("0 to 100"), HasSubstr("nearest is 100")));
  EXPECT_THAT(spec_error("orbit:precision=b7"), HasSubstr("b8"));
  EXPECT_THAT(spec_error("orbit:invert_x=yes"), HasSubstr("false, true"));
}

TEST(Spec, AMalformedOneIsRefusedWithItsCause) {
  for (const char* value : {"", "fast", "nan", "1x", "+-1", "1e999"}) {
    EXPECT_THAT(spec_error(std::string("orbit:pan_speed=") + value), HasSubstr("needs a number"));
  }
  EXPECT_THAT(spec_error(""), HasSubstr("unknown camera"));
  EXPECT_THAT(spec_error("orbit:"), HasSubstr("key=value"));
  EXPECT_THAT(spec_error("orbit:inertia=0,5"), HasSubstr("not '5'"));
  EXPECT_THAT(spec_error("orbit:inertia=1,inertia=2"), HasSubstr("twice"));
  EXPECT_THAT(spec_error("orbit:min_distance=3,max_distance=2"), HasSubstr("above max_distance=2"));
  EXPECT_THAT(spec_error(std::string(5000, 'x')), HasSubstr("4096 bytes"));
}

TEST(Spec, AnErrorShowsOthersTextShortPrintableAndInWholeCharacters) {
  EXPECT_THAT(spec_error("a\x1b[2Jb"), HasSubstr("'a?[2Jb'"));
  const std::string start(59, 'x');
  EXPECT_THAT(spec_error(start + "θθ"), HasSubstr("'" + start + "...'"));
}

TEST(Registry, TakesPresetsAndEntriesOfYourOwn) {
  Registry registry = app::built_in_cameras();
  registry.add_preset("Mine", "blender:inertia=0.2", "Coasts.");
  const auto camera = registry.factory("Mine:smoothing=0.1").make();
  EXPECT_EQ(camera->parameter("inertia"), 0.2);
  EXPECT_EQ(camera->parameter("smoothing"), 0.1);
  EXPECT_EQ(registry.find("Mine")->strategy, "orbit");
  EXPECT_EQ(app::built_in_cameras().find("Mine"), nullptr);
}

TEST(SavedView, DamagedOrNewerTextIsRefusedWithItsCause) {
  const auto error_with = [](const std::string& part, const std::string& instead) {
    std::string text = to_text({});
    text.replace(text.find(part), part.size(), instead);
    std::string cause = "no error";
    const bool is_read = try_parse_saved_view(text, &cause).has_value();
    EXPECT_EQ(is_read, cause == "no error") << text;
    EXPECT_EQ(error_of([&] { parse_saved_view(text); }), cause);
    return cause;
  };
  EXPECT_THAT(error_with("orbitlab-view", "hello"), HasSubstr("begins with"));
  EXPECT_THAT(error_with("view 1", "view 2"), HasSubstr("version '2'"));
  EXPECT_THAT(error_with("target=", "aim="), HasSubstr("no target"));
  EXPECT_THAT(error_with("0,0,5", "0,5"), HasSubstr("expected 3 numbers"));
  EXPECT_THAT(error_with("0,0,5", "0,0,nan"), HasSubstr("finite"));
  EXPECT_THAT(error_with("0,0,5", "0,0,0"), HasSubstr("not valid"));
  EXPECT_THAT(error_with("perspective", "fisheye"), HasSubstr("unknown projection 'fisheye'"));
  EXPECT_EQ(error_with("eye=", "later=1 eye="), "no error");
}

TEST(SavedView, AnyStrategyTakesTheViewAndAnEditedViewBeatsTheNumbers) {
  const auto camera = camera_of("trackball");
  drag(*camera, {600, 100}, {500, 250});
  SavedView saved = camera->save();
  const auto other = camera_of("cartesian");
  ASSERT_TRUE(other->restore(saved));
  EXPECT_TRUE(alike(shown(*other), shown(*camera), 1e-6));
  saved.view.pose = {};
  ASSERT_TRUE(camera->restore(saved));
  EXPECT_EQ(shown(*camera), Pose{});
}

}  // namespace
}  // namespace orbitlab::testing
