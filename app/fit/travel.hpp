#pragma once

#include "fit/trial.hpp"

namespace orbitlab::app::diagnosis {

/// With the speeds and modes of pan and zoom fitted. They have no bearing on the orientation, but
/// keep the closest camera beside the log when the two are played together.
Candidate with_travel_fitted(Candidate candidate, const Trial& trial, const Survey& survey);

}  // namespace orbitlab::app::diagnosis
