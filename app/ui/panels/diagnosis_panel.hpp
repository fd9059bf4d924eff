#pragma once

#include "diagnosis/diagnosis.hpp"

namespace orbitlab::app::ui {

void draw_diagnosis_panel(const Diagnosis& diagnosis);

}  // namespace orbitlab::app::ui
