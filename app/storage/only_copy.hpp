#pragma once

#include "compare/camera_catalog.hpp"
#include "storage/settings_keeper.hpp"

namespace orbitlab::app {

/// Whether two line-ups have the same cameras, names and controls. Views and the scene do not
/// count, nor a control that one of them leaves to the user.
bool have_same_tuning(const LineUpFile& a, const LineUpFile& b, CameraCatalog& catalog);

/// Whether it would be lost if it were replaced: it is not the usual one, and none of the recent
/// files holds it, apart from `doomed`, which is about to be written.
bool is_only_copy(const LineUpFile& line_up, const SettingsKeeper& keeper, CameraCatalog& catalog,
                  const std::filesystem::path& doomed = {});

}  // namespace orbitlab::app
