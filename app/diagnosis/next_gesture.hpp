// Says what the user should record next.
#pragma once

#include <optional>
#include <string>

#include "diagnosis/evidence.hpp"

namespace orbitlab::app::diagnosis {

/// It asks only for what this log lacks. Empty if the log is conclusive, or lacks nothing.
std::optional<std::string> next_gesture_of(const Evidence& evidence);

}  // namespace orbitlab::app::diagnosis
