#pragma once

#include "lab/diagnosis/trial.hpp"

namespace orbitlab::lab::logs {

/// With the speeds and modes of pan and zoom fitted. They have no bearing on the orientation, but
/// keep the closest camera beside the log when the two are played together.
Model with_travel_fitted(Model model, const Trial& trial, const Survey& survey);

}  // namespace orbitlab::lab::logs
