// The Windows API, and an owner for its handles.
#pragma once

#include <windows.h>

#include <cstdint>
#include <memory>
#include <system_error>

namespace orbitlab::app::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null if the call that gave it failed, in either of the ways that Windows has to say so.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// The C library, and our own headers, keep a handle as a number.
inline HANDLE as_handle(std::intptr_t number) {
  return reinterpret_cast<HANDLE>(number);  // NOLINT(performance-no-int-to-ptr)
}

[[noreturn]] inline void throw_last_error() {
  const DWORD error = GetLastError();
  // In the words that std::filesystem has for it.
  if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) {
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
  }
  throw std::system_error(static_cast<int>(error), std::system_category());
}

}  // namespace orbitlab::app::platform
