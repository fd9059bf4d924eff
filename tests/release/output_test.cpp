// The commands still take the flags and files of release 1.0, and print the fields that it printed.
#include "release/stored.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

Report printed_json(Words arguments) {
  arguments.emplace_back("--json");
  const Outcome outcome = orbitlab(arguments);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return Report::parse(outcome.out);
}

/// The entry of `list` that has the same spec, name or key as `old_entry`; null if there is none.
Report counterpart_in(const Report& list, const Report& old_entry) {
  const char* id = old_entry.contains("spec") ? "spec" : old_entry.contains("key") ? "key" : "name";
  for (const Report& entry : list) {
    if (entry.at(id) == old_entry.at(id)) return entry;
  }
  return nullptr;
}

/// `now` has every field of `then`, with the same type. It may have more. A field that was null may
/// hold anything.
void expect_same_fields(const Report& now, const Report& then, const std::string& path = "") {
  if (then.is_null()) return;
  ASSERT_STREQ(now.type_name(), then.type_name()) << path;
  if (!then.is_structured()) return;
  for (const auto& [key, value] : then.items()) {
    const std::string place = std::string(path).append("/").append(key);
    if (then.is_object()) {
      ASSERT_TRUE(now.contains(key)) << place;
      expect_same_fields(now[key], value, place);
    } else {
      expect_same_fields(value.is_object() ? counterpart_in(now, value) : now.at(std::stoul(key)),
                         value, place);
    }
  }
}

TEST(Release, ARecordingReplaysToTheSamePosesAndMetrics) {
  const Report report = replayed({stored_path("recording.csv")});
  const Report stored = stored_json("replay.json");
  expect_same_fields(report, stored);
  expect_stored_poses(report);
  EXPECT_EQ(report["events"], stored["events"]);
  for (const Report& then : stored["cameras"]) {
    const Report now = counterpart_in(report["cameras"], then);
    for (const auto& [key, value] : then.items()) {
      if (value.is_number()) {
        EXPECT_NEAR(now.at(key), value, 1e-3) << then["spec"] << ' ' << key;
      }
    }
  }
}

TEST(Release, ALogReplaysToItsLastRow) {
  const Report report = replayed({stored_path("log.csv")});
  EXPECT_EQ(specs_in(report), Words{"tumbler"});
  const Report& camera = report["cameras"][0];
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), {0.32782304, 0.99157900, 4.88971376}), 1e-5);
  EXPECT_NEAR(number_in(camera, "roll_deg"), -37.3179563, 1e-3);
}

TEST(Release, ALogGetsTheSameDiagnosis) {
  const Report diagnosis = printed_json({"diagnose", stored_path("log.csv")});
  const Report stored = stored_json("diagnose.json");
  expect_same_fields(diagnosis, stored);
  for (const char* key : {"verdict", "closest", "world_up", "viewport", "start"}) {
    EXPECT_EQ(diagnosis.at(key), stored[key]);
  }
  EXPECT_NEAR(diagnosis["roll_deg"], stored["roll_deg"], 1e-9);
}

TEST(Release, TheScorecardKeepsItsProbesAndVerdicts) {
  const Report score = printed_json({"score"});
  const Report stored = stored_json("score.json");
  expect_same_fields(score, stored);
  for (const Report& then : stored["cameras"]) {
    const Report now = counterpart_in(score["cameras"], then).at("probes");
    for (const auto& [name, probe] : then["probes"].items()) {
      EXPECT_EQ(now.at(name).at("unit"), probe["unit"]) << name;
      EXPECT_EQ(now.at(name).at("holds"), probe["holds"]) << then["spec"] << ' ' << name;
    }
  }
}

/// Whatever value the parameter took then, it takes now.
void expect_no_narrower(const Report& now, const Report& then) {
  EXPECT_EQ(now.at("kind"), then["kind"]);
  for (const Report& choice : then.value("choices", Report::array())) {
    EXPECT_NE(std::ranges::count(now.at("choices"), choice), 0) << choice;
  }
  if (!then.contains("min")) return;
  EXPECT_TRUE(now.at("min").is_null() || (then["min"].is_number() && now["min"] <= then["min"]));
  EXPECT_TRUE(now.at("max").is_null() || (then["max"].is_number() && now["max"] >= then["max"]));
}

TEST(Release, EverySpecKeepsItsKeysRangesAndDefaults) {
  const Report list = printed_json({"list"});
  const Report stored = stored_json("list.json");
  expect_same_fields(list, stored);
  for (const char* group : {"cameras", "presets", "gestures"}) {
    for (const Report& entry : stored[group]) {
      const Report parameters = counterpart_in(list[group], entry).at("parameters");
      for (const Report& then : entry["parameters"]) {
        SCOPED_TRACE(entry["name"].dump() + then["key"].dump());
        const Report now = counterpart_in(parameters, then);
        expect_no_narrower(now, then);
        // Release 1.0 had Blender's zoom wrong.
        if (entry["name"] == "blender" && then["key"] == "zoom_speed") continue;
        EXPECT_EQ(now.at("default"), then["default"]);
      }
    }
  }
}

TEST(Release, InspectKeepsItsFields) {
  const Scratch folder;
  const std::string model = folder.write("a.obj", "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n");
  expect_same_fields(printed_json({"inspect", model}), Report::parse(R"(
      {"triangles": 1, "points": 0, "bounds": {"min": [0, 0, 0], "max": [2, 3, 0]}})"));
}

TEST(Release, EveryCommandKeepsItsFlags) {
  const Words shared{"--camera", "--plugin",   "--viewport", "--eye",         "--target",
                     "--up",     "--world-up", "--fov",      "--scene-radius"};
  const auto expect_flags = [](Words command, const Words& flags) {
    command.emplace_back("--help");
    const std::string help = orbitlab(command).out;
    for (const std::string& flag : flags) EXPECT_THAT(help, HasSubstr(" " + flag + " "));
  };
  expect_flags({}, shared);
  expect_flags({}, {"--size", "--play", "--experiment", "--record", "--report", "--screenshot",
                    "--fresh", "--version"});
  for (const char* command : {"replay", "score", "diagnose"}) expect_flags({command}, shared);
  for (const char* command : {"list", "inspect"}) expect_flags({command}, {"--plugin"});
  expect_flags({"replay"}, {"--csv"});
  expect_flags({"score"}, {"--markdown", "--require", "--save-failure"});
}

TEST(Release, APlugInDescribesItself) {
  const Report cameras = printed_json({"list", "--plugin", ORBITLAB_OLD_PLUGIN})["cameras"];
  const Report camera = counterpart_in(cameras, {{"name", "from-1-0"}});
  EXPECT_EQ(camera.at("summary"), "Built for release 1.0.");
  for (const Report& then : Report::parse(R"([
      {"key": "speed", "kind": "number", "default": 0.01, "min": 0, "max": 0.5, "unit": "rad/px",
       "label": "Speed", "help": "How fast."},
      {"key": "steps", "kind": "integer", "default": 2, "min": 1, "max": 9},
      {"key": "shiny", "kind": "toggle", "default": true},
      {"key": "style", "kind": "choice", "default": "fancy", "choices": ["plain", "fancy"]}])")) {
    const Report now = counterpart_in(camera.at("parameters"), then);
    for (const auto& [key, value] : then.items()) EXPECT_EQ(now.at(key), value);
  }
}

TEST(Release, APlugInGetsEventsParametersViewsAndTheWorld) {
  const Scratch folder;
  const std::string trace = folder.write("a.csv",
                                         "event,x,y,amount,details\n"
                                         "rotate,400,300\nmove,500,300\nrelease\n"
                                         "wheel,400,300,1\ntoggle_projection\n"
                                         "pivot,,,,\"point=0.1,0.2,0.3\"\n");
  const Report camera =
      replayed({trace, "--plugin", ORBITLAB_OLD_PLUGIN, "--camera", "from-1-0:speed=0.005", "--eye",
                "0,0,8", "--fov", "30", "--scene-radius", "7"})["cameras"][0];
  EXPECT_LT(glm::distance(vector_in(camera, "eye"), {-4 * std::sin(0.5), 0, 4 * std::cos(0.5)}),
            1e-12);
  EXPECT_EQ(vector_in(camera, "target"), glm::dvec3(0.1, 0.2, 0.3));
  EXPECT_EQ(camera["fov_deg"], 30);
  EXPECT_EQ(camera["projection"], "orthographic");
  EXPECT_EQ(camera["basis_error"], 7) << "the plug-in reports the scene's radius there";
  EXPECT_NEAR(camera["drift_deg"], 0, 1e-12) << "its twin is the same code";
}

}  // namespace
}  // namespace orbitlab::testing
