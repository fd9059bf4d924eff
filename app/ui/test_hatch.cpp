#include "ui/test_hatch.hpp"

#include <cstdlib>

#include "core/json.hpp"
#include "core/output_file.hpp"
#include "widgets/control_names.hpp"

namespace orbitlab::app::ui {

TestHatch::TestHatch() {
  if (const char* folder = std::getenv("ORBITLAB_TEST_HATCH")) folder_ = folder;
}

bool TestHatch::is_asked() const {
  return is_open() && std::filesystem::exists(folder_ / "question");
}

void TestHatch::answer(bool is_busy) const {
  Json controls = Json::object();
  for (const auto& [name, area, id, is_usable] : named_controls()) {
    if (is_usable && area.GetArea() > 0 && !controls.contains(name)) {
      controls[name] = {area.Min.x, area.Min.y, area.Max.x, area.Max.y};
    }
  }
  write_file(folder_ / "answer.json", OutputKind::json,
             json_text({{"is_busy", is_busy}, {"controls", controls}}));
  std::filesystem::remove(folder_ / "question");
}

}  // namespace orbitlab::app::ui
