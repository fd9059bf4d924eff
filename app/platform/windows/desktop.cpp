#include "platform/desktop.hpp"

#include <string>

#include "platform/environment.hpp"
#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {
namespace {

/// The same for every spelling of the folder's path.
std::string lock_name(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::wstring path = std::filesystem::canonical(folder, ignored).make_preferred().wstring();
  CharLowerW(path.data());
  return "Local\\orbitlab-" + std::to_string(std::hash<std::wstring>()(path));
}

}  // namespace

std::optional<std::filesystem::path> settings_folder() {
  if (auto folder = folder_in("XDG_CONFIG_HOME")) return folder;
  return folder_in("APPDATA");
}

std::optional<std::filesystem::path> east_asian_font() {
  for (const char* name : {"Fonts/msyh.ttc", "Fonts/YuGothR.ttc", "Fonts/malgun.ttf"}) {
    std::error_code ignored;
    auto file = folder_in("WINDIR", name);
    if (file && std::filesystem::exists(*file, ignored)) return file;
  }
  return std::nullopt;
}

void keep_opengl_loaded() {
  HMODULE library = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"opengl32.dll", &library);
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
  HANDLE mutex = CreateMutexA(nullptr, FALSE, lock_name(folder).c_str());
  if (mutex != nullptr) WaitForSingleObject(mutex, INFINITE);
  handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  if (const Handle mutex{as_handle(handle_)}) ReleaseMutex(mutex.get());
}

}  // namespace orbitlab::app::platform
