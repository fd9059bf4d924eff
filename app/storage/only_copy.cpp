#include "storage/only_copy.hpp"

#include "core/paths.hpp"

namespace orbitlab::app {
namespace {

/// One spelling for a spec. That of a plug-in which is not loaded stays as it is.
std::string spelled_alike(const std::string& spec, CameraCatalog& catalog) {
  try {
    return catalog.parse(spec).text();
  } catch (const Error&) {
    return spec;
  }
}

}  // namespace

bool have_same_tuning(const LineUpFile& a, const LineUpFile& b, CameraCatalog& catalog) {
  const auto agree = [](const auto& x, const auto& y) { return !x || !y || x == y; };
  const auto is_same = [&](const SavedCamera& x, const SavedCamera& y) {
    return x.name == y.name &&
           (x.spec == y.spec || spelled_alike(x.spec, catalog) == spelled_alike(y.spec, catalog));
  };
  return std::ranges::equal(a.cameras, b.cameras, is_same) && agree(a.bindings, b.bindings) &&
         agree(a.orbit_about_pick, b.orbit_about_pick);
}

bool is_only_copy(const LineUpFile& line_up, const SettingsKeeper& keeper, CameraCatalog& catalog,
                  const std::filesystem::path& doomed) {
  LineUpFile usual = line_up_of({});
  for (const NamedSpec& camera : catalog.line_up({})) usual.cameras.push_back({camera.spec.text()});
  if (line_up.cameras.empty() || have_same_tuning(line_up, usual, catalog)) return false;
  return std::ranges::none_of(keeper.recent_line_ups(), [&](const std::filesystem::path& file) {
    if (file == keeper.rescue_path() ||
        (!doomed.empty() && real_path_of(file) == real_path_of(doomed))) {
      return false;
    }
    try {
      return have_same_tuning(line_up, parse_line_up(read_settings_bytes(file)), catalog);
    } catch (const Error&) {
      return false;
    }
  });
}

}  // namespace orbitlab::app
