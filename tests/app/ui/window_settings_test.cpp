// What a real window keeps for the next start, and what it leaves alone.
#include "app/ui/real_window.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class WindowSettings : public Window {
 protected:
  WindowSettings() {
    folder.write("config/orbitlab/settings.json",
                 R"({"version": 1, "cameras": [{"spec": "maya"}, {"spec": "bell:radius=2"}]})");
  }

  [[nodiscard]] Report saved(const std::string& name = "settings.json") const {
    return Report::parse(read_file(folder.path("config/orbitlab/" + name)));
  }

  std::string model = folder.write("part.obj", "v 0 0 0\nv 90 0 0\nv 0 90 0\nf 1 2 3\n");
};

TEST_F(WindowSettings, CamerasAndViewsComeBackAfterAHangUp) {
  start({}, Settings::saved);
  type_into("Rotate box", "2");
  act(over("view 1"));
  drag({{60, 30}});
  const Report before = finish(SIGHUP);
  start({}, Settings::saved);
  const Report after = finish();
  EXPECT_THAT(specs_in(after), ElementsAre("maya", "bell:rotate_speed=2,radius=2"));
  for (std::size_t i = 0; i < 2; ++i) {
    EXPECT_EQ(vector_in(after["cameras"][i], "eye"), vector_in(before["cameras"][i], "eye"));
    EXPECT_EQ(vector_in(after["cameras"][i], "up"), vector_in(before["cameras"][i], "up"));
  }
  start();
  EXPECT_EQ(specs_in(finish()).size(), 4);
}

TEST_F(WindowSettings, ColoursAndTheSameTurnPerPixelOutlastARun) {
  folder.write("config/orbitlab/settings.json",
               R"({"version": 1, "cameras": [{"spec": "maya"}, {"spec": "bell"}],
                   "camera_colors": "41", "turn_rate_leader": 2})");
  start({}, Settings::saved);
  type_into("Rotate box", "2");
  const Report report = finish();
  EXPECT_NE(specs_in(report)[0], "maya") << "it follows the other's speed";
  EXPECT_EQ(saved()["camera_colors"], "41");
  EXPECT_EQ(saved()["turn_rate_leader"], 2);
}

TEST_F(WindowSettings, WhatFlagsSetIsForThatRunAndItsTuningIsRescued) {
  start({model, "--camera", "orbit", "--world-up", "0,0,1"}, Settings::saved);
  type_into("Rotate box", "3");
  finish();
  EXPECT_THAT(window->program().err(), HasSubstr("not-kept-1.orbitlab"));
  EXPECT_THAT(specs_in(saved()), ElementsAre("maya", "bell:radius=2"));
  EXPECT_EQ(saved()["model"], "");
  EXPECT_EQ(vector_in(saved(), "world_up"), glm::dvec3(0, 1, 0));
  EXPECT_NE(saved()["window_width_px"], 1024);
  EXPECT_THAT(saved()["recent_line_ups"][0], HasSubstr("not-kept-1.orbitlab"));
  EXPECT_THAT(specs_in(saved("not-kept-1.orbitlab")), ElementsAre("orbit:rotate_speed=3"));
}

TEST_F(WindowSettings, TuningThatAnOpenedLineUpReplacesIsListedUnderFile) {
  const std::string other = folder.write("d.orbitlab", R"({"cameras": [{"spec": "orbit"}]})");
  start({}, Settings::saved);
  type_into("Rotate box", "2");
  act("key ctrl+o");
  act("type " + other);
  act("key Return");
  window->click("File");
  EXPECT_TRUE(window->shows("replaced-1.orbitlab"));
  finish();
  EXPECT_THAT(specs_in(saved()), ElementsAre("orbit"));
  EXPECT_THAT(specs_in(saved("replaced-1.orbitlab")),
              ElementsAre("maya", "bell:rotate_speed=2,radius=2"));
}

TEST_F(WindowSettings, AnExportThatASignalInterruptsIsFinished) {
  start({}, Settings::saved);
  window->click("Export");
  window->click("Review page (HTML)");
  act("type " + folder.path("page"));
  window->send("key Return");
  finish();
  EXPECT_THAT(read_file(folder.path("page.html")), HasSubstr("</html>"));
}

TEST_F(WindowSettings, TheSwitchToDoubleForANamedModelIsForThatRun) {
  start({folder.write("survey.obj", "v 4e5 4e6 0\nv 400002 4e6 0\nv 4e5 4000002 0\nf 1 2 3\n")},
        Settings::saved);
  type_into("Pan box", "4");
  EXPECT_THAT(specs_in(finish()), ::testing::Each(HasSubstr("precision=f64")));
  EXPECT_THAT(specs_in(saved()), ElementsAre("maya", "bell:pan_speed=4,radius=2"));
}

TEST_F(WindowSettings, TuningOnANamedModelIsSavedWithoutThatModel) {
  start({model}, Settings::saved);
  type_into("Pan box", "4");
  finish();
  start({}, Settings::saved);
  const Report report = finish();
  EXPECT_THAT(specs_in(report), ElementsAre("maya", "bell:pan_speed=4,radius=2"));
  EXPECT_NEAR(distance_in(report["cameras"][1]), 5, 1e-6);
}

TEST_F(WindowSettings, KeepMakesTheFlagsLastAndSetsTheOldCamerasAside) {
  start({model, "--camera", "orbit"}, Settings::saved);
  window->click("Keep");
  EXPECT_FALSE(window->shows("Keep"));
  finish();
  EXPECT_THAT(specs_in(saved()), ElementsAre("orbit"));
  EXPECT_EQ(saved()["model"], model);
  EXPECT_THAT(specs_in(saved("replaced-1.orbitlab")), ElementsAre("maya", "bell:radius=2"));
}

TEST_F(WindowSettings, AWindowThatChangedNoCameraLeavesTheOthersTuning) {
  std::unique_ptr<SandboxWindow> idle = opened({}, Settings::saved);
  start({}, Settings::saved);
  type_into("Rotate box", "2");
  finish();
  window = std::move(idle);
  act("windowfocus " + window->id());
  act("key g " + over("view 1"));
  drag({{30, 0}});
  finish();
  EXPECT_THAT(specs_in(saved()), ElementsAre("maya", "bell:rotate_speed=2,radius=2"));
  EXPECT_EQ(saved()["show_ghost"], true);
}

TEST_F(WindowSettings, ACameraThatTurnsByItselfDoesNotDelaySaving) {
  folder.write("config/orbitlab/settings.json",
               R"({"version": 1, "cameras": [{"spec": "orbit:auto_rotate=30"}]})");
  window = opened({}, Settings::saved);
  window->send("key g");
  EXPECT_TRUE(eventually([&] { return saved().value("show_ghost", false); }));
  EXPECT_GT(number_in(finish()["cameras"][0], "net_rotation_deg"), 1);
}

TEST_F(WindowSettings, ACameraThatCannotBeMadeIsKept) {
  folder.write("config/orbitlab/settings.json",
               R"({"version": 1, "cameras": [{"spec": "mine:gain=2"}, {"spec": "maya"}]})");
  start({}, Settings::saved);
  EXPECT_THAT(window->program().err(), HasSubstr("--plugin"));
  type_into("Rotate box", "2");
  finish();
  EXPECT_THAT(specs_in(saved()), ElementsAre("maya:rotate_speed=2", "mine:gain=2"));
}

}  // namespace
}  // namespace orbitlab::testing
