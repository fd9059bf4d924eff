// Opening, saving and exporting, through the window's own controls.
#include "app/ui/headless_sandbox.hpp"
#include "storage/line_up_file.hpp"

namespace orbitlab::app::ui {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::read_file;

class WindowFiles : public HeadlessSandbox {
 protected:
  std::string model =
      folder.write("parts/a##%s.obj", "v 100 0 0\nv 160 0 0\nv 100 80 0\nf 1 2 3\n");
};

TEST_F(WindowFiles, FramesADroppedModelAndKeepsItAfterABadOne) {
  drop(model);
  EXPECT_NEAR(session.line_up().world().scene_radius, 50, 1e-6);
  EXPECT_LT(glm::distance(cameras().selected().view.pose.target, glm::dvec3(130, 40, 0)), 1e-4);
  drop(folder.write("bad.ply", "this is no model"));
  EXPECT_THAT(last_notice(), HasSubstr("bad.ply"));
  EXPECT_EQ(workspace().scene.model_path(), model);
}

TEST_F(WindowFiles, OffersZUpForAnStlFileInOneClick) {
  const std::string stl = folder.write(
      "a.stl", "solid\nfacet\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 0 3\nendfacet\nendsolid\n");
  drop(stl);
  click({"Keep world up"});
  EXPECT_EQ(control("Make Z up"), nullptr);
  drop(stl);
  drop(model);
  EXPECT_EQ(control("Make Z up"), nullptr);
  drop(stl);
  EXPECT_EQ(session.line_up().world().up, glm::dvec3(0, 1, 0));
  click({"Make Z up"});
  settle();
  EXPECT_EQ(session.line_up().world().up, glm::dvec3(0, 0, 1));
  EXPECT_EQ(control("Make Z up"), nullptr);
  drop(stl);
  EXPECT_EQ(control("Make Z up"), nullptr);
}

TEST_F(WindowFiles, WarnsOfAMissingTextureAndShowsTheModel) {
  folder.write("a.mtl", "newmtl m\nmap_Kd gone.png\n");
  const std::string path = folder.write(
      "a.obj", "mtllib a.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  drop(path);
  EXPECT_THAT(last_notice(), HasSubstr("gone.png"));
  EXPECT_EQ(workspace().scene.model_path(), path);
}

TEST_F(WindowFiles, FallsBackToTheBuiltInSceneIfTheSavedModelIsRefused) {
  session.change(PoseChange{.pose = {.eye = {0, 0, 900}}});
  workspace().scene.change_to(folder.write("bad.ply", "this is no model"), {0, 1, 0},
                              {.framing = Framing::keep_views});
  settle();
  EXPECT_TRUE(workspace().scene.model_path().empty());
  EXPECT_NEAR(distance_of(cameras().selected().view.pose), 5, 1e-5);
}

TEST_F(WindowFiles, NeverLoadsADroppedPlugin) {
  for (const std::string name : {"camera.so", "camera.py", "camera.mjs"}) {
    drop(folder.write(name, ""));
    EXPECT_THAT(last_notice(), ::testing::AllOf(HasSubstr(name), HasSubstr("--plugin")));
  }
}

TEST_F(WindowFiles, PlaysADroppedLogBesideItsClosestMatch) {
  const std::string log = folder.path("log.csv");
  ASSERT_EQ(testing::orbitlab({"replay", "circle:steps=40", "--camera", "tumbler", "--eye",
                               "0,0,300", "--csv", log})
                .code,
            0);
  drop(log);
  ASSERT_NE(workspace().playback.diagnosis(), nullptr);
  EXPECT_EQ(workspace().playback.diagnosis()->verdict, Verdict::geometry);
  const std::vector<CameraStatus>& all = cameras().all;
  ASSERT_EQ(all.size(), 6);
  EXPECT_EQ(all[0].spec.name(), "log");
  EXPECT_NEAR(*all[0].metrics.roll_deg, -18.5, 0.5);
  EXPECT_NEAR(*all[1].metrics.roll_deg, *all[0].metrics.roll_deg, 0.01);
  // The built-in scene is scaled to the log, and the user's own model is not.
  press_key(GLFW_KEY_V);
  EXPECT_NEAR(distance_of(workspace().scene.to_renderer(all[0].view).pose), 5, 1e-4);
  drop(model);
  EXPECT_NEAR(distance_of(workspace().scene.to_renderer(all[0].view).pose), 300, 1e-2);
  EXPECT_NEAR(*all[0].metrics.roll_deg, -18.5, 0.5);
  click({"Back to my cameras"});
  EXPECT_EQ(specs().size(), 4);
}

TEST_F(WindowFiles, ALineUpShowsAColleagueTheSameThing) {
  drop(model);
  click({"Orthographic", "Camera menu", "Rename"});
  enter("Slow ball");
  drag("Rotate slider", {-30, 0});
  drag("view 1", {45, 30});
  workspace().preferences.bindings = blender_bindings();
  settle();
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  enter("mine");
  const std::vector<PlacedCamera> saved = session.line_up().placed_cameras();
  EXPECT_FALSE(workspace().document.is_modified());
  EXPECT_THAT(keeper.recent_line_ups(), ElementsAre(folder.path("mine.orbitlab")));

  std::filesystem::create_directory("theirs");
  for (const std::string name : {"parts", "mine.orbitlab"})
    std::filesystem::rename(name, "theirs/" + name);
  click({"File", "Restore defaults"});
  workspace().scene.change_to({}, {0, 1, 0});
  press_key(GLFW_KEY_O, GLFW_MOD_CONTROL);
  click({"theirs/", "mine.orbitlab"});
  settle();
  EXPECT_EQ(workspace().scene.model_path(), folder.path("theirs/parts/a##%s.obj"));
  EXPECT_EQ(workspace().input.options().bindings.name, "blender");
  ASSERT_EQ(session.line_up().choices(), choices_of(saved));
  for (std::size_t i = 0; i < saved.size(); ++i) {
    EXPECT_EQ(cameras().all[i].goal_view, saved[i].state.view);
  }
  EXPECT_EQ(cameras().labels[1], "Slow ball");
  EXPECT_EQ(cameras().all[0].view.lens.projection, Projection::orthographic);
}

TEST_F(WindowFiles, ALineUpThatWasSavedWithRolledViewsOffersTheStartView) {
  const std::string level = folder.write("level.orbitlab", R"({"cameras": [{"spec": "bell"}]})");
  drop(level);
  EXPECT_EQ(control("Go to the start view"), nullptr);
  drag("view 1", {120, 90});
  drag("view 1", {-90, 120});
  settle();
  ASSERT_GT(std::abs(*cameras().all[0].metrics.tilt_deg), 1);
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  drop(folder.write("rolled.orbitlab", read_file(level)));
  click({"Go to the start view"});
  settle();
  EXPECT_NEAR(*cameras().all[0].metrics.tilt_deg, 0, 1e-4);
}

TEST_F(WindowFiles, ABadLineUpIsRefusedWithItsNameAndCause) {
  const std::string orbit = R"({"spec": "orbit"},)";
  const std::vector<std::pair<std::string, const char*>> cases{
      {R"({"cameras": [{"spec": "orbit"})", "not JSON"},
      {R"({"cameras": []})", "no cameras"},
      {R"({"cameras": [{"spec": "bell"}, {"spec": "mine"}]})", "--plugin"},
      {R"({"cameras": [{"spec": "bell:radius=0"}]})", "out of range"},
      {R"({"cameras": [{"spec": "bell"}], "bindings": "mayo"})", "did you mean 'maya'"},
      {R"({"version": 2, "cameras": [{"spec": "bell"}]})", "newer orbitlab"},
      {R"({"cameras": [)" + orbit + orbit + orbit + orbit + orbit + orbit + R"({"spec": "bell"}]})",
       "six at most"}};
  for (const auto& [text, cause] : cases) {
    drop(folder.write("bad.orbitlab", text));
    EXPECT_THAT(last_notice(), AllOf(HasSubstr("bad.orbitlab"), HasSubstr(cause)));
    EXPECT_EQ(session.line_up().choices(), default_line_up());
  }
}

TEST_F(WindowFiles, SaveAsksBeforeItReplacesWhatSomebodyElseWrote) {
  drop(folder.write("a.orbitlab", R"({"cameras": [{"spec": "bell"}]})"));
  press_key(GLFW_KEY_1);
  EXPECT_TRUE(workspace().document.is_modified());
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  EXPECT_EQ(read_line_up_file("a.orbitlab", catalog).cameras.at(0).spec, "orbit");

  const std::string theirs = R"({"cameras": [{"spec": "maya"}]})";
  folder.write("a.orbitlab", theirs);
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  EXPECT_THAT(last_notice(), HasSubstr("changed by another"));
  click({"Save"});
  EXPECT_EQ(read_file("a.orbitlab"), theirs);
  click({"Replace"});
  EXPECT_EQ(read_line_up_file("a.orbitlab", catalog).cameras.at(0).spec, "orbit");
}

TEST_F(WindowFiles, SaveKeepsTheUsersKeysAndAsksBeforeItDropsComments) {
  const std::string typed =
      "// For the demo\n"
      R"({"owner": "tools", "cameras": [{"spec": "bell"}]})";
  drop(folder.write("a.orbitlab", typed));
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  EXPECT_THAT(last_notice(), HasSubstr("has comments"));
  EXPECT_EQ(read_file("a.orbitlab"), typed);
  click({"Save", "Replace"});
  press_key(GLFW_KEY_1);
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  EXPECT_THAT(read_file("a.orbitlab"),
              AllOf(HasSubstr(R"("owner": "tools")"), HasSubstr(R"("orbit")")));
}

TEST_F(WindowFiles, SaveElsewhereNamesNoFolderAndOffersToCopyTheModel) {
  drop(model);
  std::filesystem::create_directory("share");
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  enter("share/a");
  EXPECT_THAT(read_file("share/a.orbitlab"), HasSubstr(R"("model": "a##%s.obj")"));
  workspace().scene.change_to({}, {0, 1, 0});
  drop(folder.path("share/a.orbitlab"));
  EXPECT_EQ(workspace().scene.model_path(), model);
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
  enter("b");
  click({"Copy it there"});
  settle();
  EXPECT_EQ(read_file("share/a##%s.obj"), read_file(model));
}

TEST_F(WindowFiles, AModelThatALineUpNamesFromOutsideGoesIntoAPageOnlyAfterAClick) {
  drop(folder.write("got/a.orbitlab",
                    R"({"model": "../parts/a##%s.obj", "cameras": [{"spec": "bell"}]})"));
  for (const char* answer : {"Write no page", "Put it in the page"}) {
    EXPECT_FALSE(std::filesystem::exists("page.html"));
    workspace().exports.review_page("page.html");
    settle();
    click({answer});
    settle();
  }
  EXPECT_TRUE(std::filesystem::exists("page.html"));
}

TEST_F(WindowFiles, FilesOutsideAModelsFolderAreReadAfterOneClick) {
  const std::array<float, 9> corners{0, 0, 0, 6, 0, 0, 0, 8, 0};
  folder.write("private/a.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
  const std::string gltf =
      folder.write("got/a.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "../private/a.bin"}]})");
  drop(folder.write("got/a.orbitlab", R"({"model": "a.gltf", "cameras": [{"spec": "bell"}]})"));
  EXPECT_TRUE(workspace().scene.model_path().empty());
  click({"Read them"});
  settle();
  EXPECT_EQ(workspace().scene.model_path(), gltf);
  EXPECT_NEAR(session.line_up().world().scene_radius, 5, 1e-6);
}

TEST_F(WindowFiles, AFarModelSwitchesFloatCamerasToDoubleInAStepOfItsOwn) {
  use_cameras({"orbit", "cartesian:precision=b11"});
  const std::string survey = folder.write(
      "survey.obj",
      "v 400000.01 4000000.01 0\nv 400002.01 4000000.01 0\nv 400000.01 4000002.01 0\nf 1 2 3\n");
  drop(survey);
  EXPECT_THAT(specs(), ElementsAre("orbit:precision=f64", "cartesian:precision=b11"));
  EXPECT_THAT(last_notice(), HasSubstr("precision=f64"));
  EXPECT_NEAR(cameras().all[0].goal_view.pose.target.y, 4000001.01, 1e-6);
  press_key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
  settle();
  EXPECT_THAT(specs(), ElementsAre("orbit", "cartesian:precision=b11"));
  EXPECT_EQ(workspace().scene.model_path(), survey);
}

TEST_F(WindowFiles, ALogInAJsonFileIsPlayedAndNotTakenForALineUp) {
  drop(folder.write(
      "a.json",
      R"([{"event": "move", "x": 400, "y": 300}, {"event": "move", "x": 430, "y": 300}])"));
  EXPECT_THAT(last_notice(), HasSubstr("no press"));
  EXPECT_NEAR(*cameras().all[0].metrics.net_rotation_deg, to_deg(30.0 / 300), 1e-3);
}

TEST_F(WindowFiles, AnExportIsFinishedAtTheExitOrReportedIfCancelled) {
  workspace().exports.review_page("a.html");
  workspace().exports.picture("a.png");
  sandbox->finish_exports();
  EXPECT_THAT(read_file("a.html"), HasSubstr("</html>"));
  EXPECT_TRUE(read_file("a.png").starts_with("\x89PNG"));
  workspace().exports.review_page("b.html");
  workspace().jobs.cancel();
  settle();
  EXPECT_THAT(last_notice(), HasSubstr("b.html was cancelled"));
  EXPECT_FALSE(std::filesystem::exists("b.html"));
}

TEST_F(WindowFiles, SavingDuringAnExperimentLeavesTheUsersFileAlone) {
  const std::string mine = R"({"cameras": [{"spec": "bell"}]})";
  drop(folder.write("a.orbitlab", mine));
  click({"Show rounding"});
  press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  click({"Save"});
  EXPECT_EQ(read_file("a.orbitlab"), mine);
  EXPECT_EQ(read_line_up_file("cameras.orbitlab", catalog).cameras.size(), 2);
}

TEST_F(WindowFiles, AModelThatIsMissingHereStaysInTheFile) {
  drop(folder.write("a.orbitlab", R"({"model": "gone.stl", "cameras": [{"spec": "bell"}]})"));
  EXPECT_FALSE(workspace().document.is_modified());
  for (const int key : {GLFW_KEY_1, GLFW_KEY_2}) {
    press_key(key);
    press_key(GLFW_KEY_S, GLFW_MOD_CONTROL);
  }
  EXPECT_EQ(read_line_up_file("a.orbitlab", catalog),
            (LineUpFile{.cameras = {{.spec = "trackball"}},
                        .model = folder.path("gone.stl"),
                        .bindings = default_bindings(),
                        .orbit_about_pick = false}));
}

TEST_F(WindowFiles, ARecordingWithoutItsModelSaysSoAndShowsAStandIn) {
  drop(model);
  click({"Record"});
  drag("view 1", {30, 0});
  click({"Stop"});
  settle();
  workspace().scene.change_to({}, {0, 1, 0});
  press_key(GLFW_KEY_V);
  drop("orbitlab-recording-1.csv");
  EXPECT_THAT(last_notice(), HasSubstr("a model of radius 50, which is not open"));
  const Pose seen = workspace().scene.to_renderer(cameras().all[0].view).pose;
  EXPECT_NEAR(distance_of(seen), 5, 1e-3);
  EXPECT_LT(glm::length(seen.target), 1e-3);
  drop(model);
  EXPECT_NEAR(*cameras().all[0].metrics.net_rotation_deg, to_deg(30.0 / 300), 1e-3);
}

TEST_F(WindowFiles, ExportsAskWhereToSave) {
  workspace().playback.play_gesture(parse_gesture("retrace"));
  settle();
  std::filesystem::create_directory("out");
  for (const char* item : {"Scorecard (Markdown)", "Poses and metrics after each event (CSV)"}) {
    click({"Export", item});
    enter(folder.path("out/x"));
    settle();
  }
  EXPECT_EQ(read_file("out/x.md"), testing::orbitlab({"score", "--markdown"}).out);
  EXPECT_TRUE(read_trace("out/x.csv").is_log());
}

TEST_F(WindowFiles, TheReviewPageIsOfTheCamerasOnShow) {
  use_cameras({"trackball"});
  click({"Camera menu", "Rename"});
  press_key(GLFW_KEY_ESCAPE);
  ASSERT_EQ(control("Name"), nullptr);
  click({"Camera menu", "Rename"});
  enter("<b>A</b>");
  click({"Export", "Review page (HTML)"});
  enter("before");
  settle();
  EXPECT_THAT(
      read_file("before.html"),
      AllOf(HasSubstr("&lt;b&gt;A"), ::testing::Not(HasSubstr("<b>A")), HasSubstr("circle:laps=2"),
            HasSubstr("data:image/png;base64,"), HasSubstr("make_tuned_camera")));
  workspace().playback.play_gesture(parse_gesture("circle"));
  settle();
  workspace().exports.review_page("after.html");
  settle();
  EXPECT_THAT(read_file("after.html"),
              AllOf(HasSubstr("rolled 19.5°"), ::testing::Not(HasSubstr("circle:laps=2"))));
}

TEST_F(WindowFiles, AnExportedPictureHasNoMessages) {
  const Image clean = sandbox->picture();
  workspace().notices.warn("A message that must not be in the picture.");
  click({"Export", "Picture of the window (PNG)"});
  enter("shot");
  settle();
  write_png("clean.png", clean);
  EXPECT_TRUE(read_file("shot.png") == read_file("clean.png"));
}

}  // namespace
}  // namespace orbitlab::app::ui
