// What the owner of a process and its watcher agree on.
#pragma once

#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {

/// Holds the owner's process id.
inline constexpr const char* owner_variable = "ORBITLAB_OWNER";

/// A crash ends a process with the code of its exception. As an int that is negative, which reproc
/// keeps for its own errors, so the watcher passes it on without its sign bit.
inline constexpr DWORD least_exception_code = 0xC0000000;
inline constexpr DWORD sign_bit = 0x80000000;

}  // namespace orbitlab::app::platform
