#pragma once

#include "diagnosis/diagnosis.hpp"
#include "diagnosis/plugin_diagnosis.hpp"

namespace orbitlab::app::ui {

void draw_diagnosis_panel(const Diagnosis& diagnosis);
void draw_diagnosis_panel(const PluginDiagnosis& plugin);

/// It counts the bugs, so that they are noticed while another tab is open.
std::string diagnosis_tab_title(const PluginDiagnosis& plugin);

}  // namespace orbitlab::app::ui
