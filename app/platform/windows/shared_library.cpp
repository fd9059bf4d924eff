#include "platform/shared_library.hpp"

#include "orbitlab/error.hpp"
#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {

void* symbol_in_library(const std::filesystem::path& path, const char* name) {
  SetErrorMode(SEM_FAILCRITICALERRORS);  // No dialog box for a file that is no DLL.
  // The flag has the DLLs that it needs looked for beside it, and wants backslashes.
  HMODULE library = LoadLibraryExW(std::filesystem::path(path).make_preferred().c_str(), nullptr,
                                   LOAD_WITH_ALTERED_SEARCH_PATH);
  if (library != nullptr) return reinterpret_cast<void*>(GetProcAddress(library, name));
  const DWORD error = GetLastError();
  if (error == ERROR_BAD_EXE_FORMAT)
    throw Error("cannot load it: it is no DLL for this kind of processor, or is cut short");
  if (error == ERROR_MOD_NOT_FOUND) {
    throw Error("cannot load it: a DLL that it needs is neither beside it nor on PATH");
  }
  throw Error("cannot load it: " + std::system_category().message(static_cast<int>(error)));
}

}  // namespace orbitlab::app::platform
