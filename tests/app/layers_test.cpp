// The rules of the app's layout, checked on its source text.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "support/scratch.hpp"
#include "support/text.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::IsEmpty;
using Names = std::vector<std::string>;

std::string source_text(const std::string& path) {
  return read_file(std::filesystem::path(ORBITLAB_SOURCE_DIR) / path);
}

/// The text of each C++ file, by its path below app/.
std::map<std::string, std::string> app_sources() {
  const std::filesystem::path root = ORBITLAB_SOURCE_DIR "/app";
  std::map<std::string, std::string> sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() != ".cpp" && path.extension() != ".hpp") continue;
    sources[path.lexically_relative(root).generic_string()] = read_file(path);
  }
  return sources;
}

/// The first group of each match.
Names matches_in(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

std::string top_folder_of(const std::string& path) { return path.substr(0, path.find('/')); }

/// For each folder: itself, and those that it links, directly or not.
std::map<std::string, std::set<std::string>> visible_folders() {
  std::map<std::string, std::set<std::string>> visible;
  for (const std::string& line : matches_in(source_text("app/CMakeLists.txt"),
                                            std::regex(R"(\n *orbitlab_layer\(([^)]*))"))) {
    const std::string folder = line.substr(0, line.find(' '));
    std::set<std::string> seen{folder, "orbitlab", "embedded"};
    for (const std::string& linked : matches_in(line, std::regex(R"(orbitlab_(\w+))"))) {
      if (visible.contains(linked)) seen.insert(visible[linked].begin(), visible[linked].end());
    }
    visible[folder] = seen;
  }
  visible["main.cpp"] = {"launch"};
  visible["main_without_window.cpp"] = {"cli"};
  visible["plugin_host.cpp"] = {"host", "platform"};
  return visible;
}

/// Within ui/, a folder sees those before it. The window's own files see them all.
std::size_t ui_rank(const std::string& path) {
  const Names order{"ui/state/", "ui/panels/", "ui/viewport/"};
  const auto is_in = [&](const std::string& folder) { return path.starts_with(folder); };
  return static_cast<std::size_t>(std::ranges::find_if(order, is_in) - order.begin());
}

Names wrong_includes(const std::map<std::string, std::string>& sources) {
  const auto visible = visible_folders();
  const std::regex include(R"re(#include "([^"]+)")re");
  Names wrong;
  for (const auto& [path, text] : sources) {
    for (const std::string& included : matches_in(text, include)) {
      const bool is_within_ui = path.starts_with("ui/") && included.starts_with("ui/");
      if (visible.at(top_folder_of(path)).contains(top_folder_of(included)) &&
          (!is_within_ui || ui_rank(included) <= ui_rank(path))) {
        continue;
      }
      wrong.push_back(std::string(path).append(" includes ").append(included));
    }
  }
  return wrong;
}

Names files_that_match(const char* pattern) {
  const std::regex expression(pattern);
  Names paths;
  for (const auto& [path, text] : app_sources()) {
    if (std::regex_search(text, expression)) paths.push_back(path);
  }
  return paths;
}

TEST(Layers, IncludesPointOneWay) {
  EXPECT_THAT(wrong_includes(app_sources()), IsEmpty());
  EXPECT_THAT(wrong_includes({{"trace/a.cpp", R"(#include "compare/line_up.hpp")"},
                              {"render/a.cpp", R"(#include "trace/action.hpp")"},
                              {"ui/panels/a.cpp", R"(#include "ui/workspace.hpp")"},
                              {"report/a.cpp", R"(#include "core/json.hpp")"}}),
              ::testing::SizeIs(3));
}

TEST(Layers, OnlyPlatformKnowsTheOperatingSystem) {
  const Names knowing = files_that_match(
      R"(#include <(unistd\.h|fcntl\.h|dlfcn\.h|poll\.h|link\.h|windows\.h|io\.h|csignal|sys/))"
      R"(|_WIN32|__APPLE__|__linux__)");
  EXPECT_THAT(knowing, ::testing::Not(IsEmpty()));
  EXPECT_THAT(knowing, ::testing::Each(::testing::StartsWith("platform/")));
}

TEST(Layers, NothingIsUsedThatMsvcOrMacOs13Lacks) {
  // The compilers of `./run portability` accept all of these.
  EXPECT_THAT(
      files_that_match(
          R"(\[\[gnu::|__attribute|__builtin|__int128|\bpmr\b|\bM_PI\b|_chars\(\w+\.begin)"),
      IsEmpty());
}

TEST(Layers, TheLibrarysHelpersComeThroughOneHeader) {
  // The others take what only they need: the plug-in ABI's conversions, and the probes' tables.
  EXPECT_THAT(
      files_that_match("detail::"),
      ::testing::IsSubsetOf({"core/helpers.hpp", "plugin/library_plugin.cpp",
                             "plugin/breakdown.hpp", "playback/probe_trace.cpp", "cli/score.cpp"}));
}

TEST(Layers, WorkOnAnotherThreadIsATask) {
  // The others are in the plug-ins' host, which links none of the program.
  EXPECT_THAT(files_that_match(R"(std::(async|thread|jthread)\b)"),
              ::testing::UnorderedElementsAre("core/task.hpp", "host/serve.cpp",
                                              "platform/windows/watcher.cpp"));
}

TEST(Layers, AnEventsKindIsAskedByName) {
  EXPECT_THAT(files_that_match(R"( [<>]=? EventKind::)"), IsEmpty());
}

TEST(Layers, NoFolderOutgrowsItsSubject) {
  std::map<std::string, std::ptrdiff_t> lines;
  for (const auto& [path, text] : app_sources()) {
    const std::ptrdiff_t count = std::ranges::count(text, '\n');
    for (auto folder = std::filesystem::path(path).parent_path(); !folder.empty();
         folder = folder.parent_path()) {
      lines[folder.generic_string()] += count;
    }
  }
  // Subfolders count too. These three are split into subjects, and have room for those.
  const std::map<std::string, std::ptrdiff_t> larger{
      {"model", 4200}, {"trace", 3400}, {"ui", 7600}};
  for (const auto& [folder, count] : lines) {
    EXPECT_LE(count, larger.contains(folder) ? larger.at(folder) : 3000) << folder;
  }
}

TEST(Layers, ACameraWrapperForwardsEveryVirtualFunction) {
  const Names functions = matches_in(source_text("cameras/include/orbitlab/camera.hpp"),
                                     std::regex(R"(virtual [^(\n]* (\w+)\()"));
  ASSERT_GT(functions.size(), 15U);
  const std::string wrapper = source_text("app/compare/camera_wrapper.hpp");
  for (const std::string& name : functions) {
    EXPECT_THAT(wrapper, HasMatch(" " + name + R"(\([^{]*override)"));
  }
}

}  // namespace
}  // namespace orbitlab::testing
