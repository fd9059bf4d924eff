#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "core/helpers.hpp"
#include "core/json.hpp"
#include "model/model.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

/// Seven of the model's size, which is what its floats hold, and more for its way from the origin.
int digits_for(const Sphere& sphere) {
  const double ratio = sphere.radius > 0 ? largest_component(sphere.center) / sphere.radius : 1e3;
  return 7 + static_cast<int>(std::log10(std::clamp(ratio, 1.0, 1e8)));
}

std::vector<std::string> coordinates_row(const char* label, const glm::dvec3& v, int digits = 7) {
  std::vector<std::string> row{label};
  for (const int axis : {0, 1, 2}) row.push_back(fmt::format("{:.{}g}", v[axis] + 0.0, digits));
  return row;
}

}  // namespace

int run_inspect(const CommonOptions& common, const std::filesystem::path& model) {
  const Model loaded = [&] {
    Progress progress("Loading");
    return load_model(model, std::ref(progress), common.asset_folders);
  }();
  for (const std::string& warning : loaded.warnings) fmt::print(stderr, "orbitlab: {}\n", warning);
  const std::size_t triangles = loaded.triangle_indices.size() / 3;
  const std::size_t points = loaded.point_indices.size();
  const Bounds& bounds = loaded.bounds;
  if (common.json) {
    const Json box{{"min", json_of(bounds.min)}, {"max", json_of(bounds.max)}};
    fmt::print("{}", json_text({{"triangles", triangles}, {"points", points}, {"bounds", box}}));
    return 0;
  }
  const Sphere sphere = sphere_around(bounds);
  const int digits = digits_for(sphere);
  fmt::print("{}\n{}",
             table_text({{"triangles", std::to_string(triangles)},
                         {"points", std::to_string(points)},
                         {"radius", fmt::format("{:.7g}", sphere.radius)}}),
             table_text({{"bounds", "x", "y", "z"},
                         coordinates_row("min", bounds.min, digits),
                         coordinates_row("max", bounds.max, digits),
                         coordinates_row("size", bounds.max - bounds.min),
                         coordinates_row("center", sphere.center, digits)}));
  return 0;
}

}  // namespace orbitlab::app::cli
