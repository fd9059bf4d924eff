// The pages about the scorecard and plug-ins, against the program and the code that they show.
#include <gmock/gmock.h>

#include "orbitlab/detail/text.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

std::string project_text(const std::string& path) {
  return read_file(ORBITLAB_SOURCE_DIR "/" + path);
}

/// The scorecards in `text`, without their values: the last digits of rounding differ by platform.
std::vector<std::string> scorecard_marks(const std::string& text) {
  std::vector<std::string> tables;
  bool is_in_table = false;
  for (const std::string_view line : detail::split(text, '\n')) {
    if (line.starts_with("| Probe | `")) tables.emplace_back();
    is_in_table = line.starts_with("| Probe | `") || (is_in_table && line.starts_with('|'));
    if (!is_in_table) continue;
    for (std::string_view cell : detail::split(line, '|')) {
      cell = detail::trimmed(cell);
      const bool has_value = cell.starts_with("✓") || cell.starts_with("✗") ||
                             cell.starts_with("yes, ") || cell.starts_with("no, ");
      tables.back().append(has_value ? cell.substr(0, cell.find(' ')) : cell) += ' ';
    }
    tables.back() += '\n';
  }
  return tables;
}

TEST(ScoreDocs, TheChoosingPageShowsWhatItsCommandsPrint) {
  const std::string page = project_text("docs/choosing.md");
  std::string printed;
  for (const std::string_view line : detail::split(page, '\n')) {
    if (!line.starts_with("./run score --markdown")) continue;
    const std::vector<std::string_view> words = detail::split(line, ' ');
    printed += orbitlab(Words(words.begin() + 1, words.end())).out;
  }
  ASSERT_EQ(scorecard_marks(printed).size(), 3U);
  EXPECT_EQ(scorecard_marks(page), scorecard_marks(printed));
}

TEST(ScoreDocs, EachSampleOfYourCameraIsCodeThatTheTestsCompile) {
  std::string compiled = project_text("tests/cameras/example_plugin_test.cpp");
  for (const char* file : {"CMakeLists.txt", "my_adapter.hpp", "my_camera.hpp", "plugin.cpp"}) {
    compiled += project_text(std::string("cameras/examples/plugin/") + file);
  }
  const std::string page = project_text("docs/your-camera.md");
  int samples = 0;
  for (const std::string fence : {"```cpp\n", "```cmake\n"}) {
    for (auto at = page.find(fence); at != std::string::npos;
         at = page.find(fence, at), ++samples) {
      at += fence.size();
      const std::string sample = page.substr(at, page.find("```", at) - at);
      EXPECT_NE(compiled.find(sample), std::string::npos) << sample;
    }
  }
  EXPECT_GE(samples, 4);
}

}  // namespace
}  // namespace orbitlab::testing
