#include "platform/desktop.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <vector>

#include "platform/environment.hpp"

namespace orbitlab::app::platform {

std::optional<std::filesystem::path> settings_folder() {
  if (auto folder = folder_in("XDG_CONFIG_HOME")) return folder;
#ifdef __APPLE__
  return folder_in("HOME", "Library/Application Support");
#else
  return folder_in("HOME", ".config");
#endif
}

std::optional<std::filesystem::path> east_asian_font() {
  std::vector<std::filesystem::path> files;
  for (const auto& folder :
       {folder_in("HOME", ".local/share/fonts"), {"/usr/share/fonts"}, {"/System/Library/Fonts"}}) {
    std::error_code failure;
    for (std::filesystem::recursive_directory_iterator entry(folder.value_or(""), failure), end;
         !failure && entry != end; entry.increment(failure)) {
      files.push_back(entry->path());
    }
  }
  for (const char* name :
       {"NotoSansCJK-Regular.ttc", "SourceHanSans-Regular.ttc", "wqy-microhei.ttc",
        "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "Hiragino Sans GB.ttc"}) {
    for (const std::filesystem::path& file : files) {
      if (file.filename() == name) return file;
    }
  }
  return std::nullopt;
}

void keep_opengl_loaded() {
  for (const char* library : {"libEGL.so.1", "libGL.so.1", "libOpenGL.so.0"}) {
    dlopen(library, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
  }
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (handle_ >= 0) flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace orbitlab::app::platform
