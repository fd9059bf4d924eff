#pragma once

#include "ui/workbench.hpp"

namespace orbitlab::ui {

/// A scrolling table with a column of row names and one for each camera, and its heading row.
/// If it returns true, end it with ImGui::EndTable.
bool begin_camera_table(const Workbench& bench, const char* id);
void begin_camera_row(std::string_view name, std::string_view help);

}  // namespace orbitlab::ui
