#pragma once

#include <filesystem>

namespace orbitlab::app::ui {

/// Lets a test that drives the real window ask what it shows. It is shut unless the environment
/// names a folder in ORBITLAB_TEST_HATCH. A test makes the file `question` there. When all earlier
/// input has been handled, the window writes `answer.json`, and takes the question away.
class TestHatch {
 public:
  TestHatch();

  [[nodiscard]] bool is_open() const { return !folder_.empty(); }
  [[nodiscard]] bool is_asked() const;
  /// With the named controls of the last frame.
  void answer(bool is_busy) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace orbitlab::app::ui
