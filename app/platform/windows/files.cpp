#include "platform/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {
namespace {

namespace fs = std::filesystem;

/// Others may read, write, rename and delete the file meanwhile, as on other systems.
Handle open_shared(const fs::path& path, DWORD access, DWORD creation = OPEN_EXISTING,
                   SECURITY_ATTRIBUTES* security = nullptr) {
  return owned(CreateFileW(path.c_str(), access,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                           creation, FILE_ATTRIBUTE_NORMAL, nullptr));
}

File file_of(Handle handle, const char* mode) {
  if (!handle) throw_last_error();
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.release()), 0);
  File file(descriptor < 0 ? nullptr : _fdopen(descriptor, mode));
  if (!file) throw std::system_error(errno, std::generic_category());
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  return file;
}

HANDLE handle_of(std::FILE* stream) { return as_handle(_get_osfhandle(_fileno(stream))); }

bool has_attribute(const fs::path& path, DWORD attribute) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Who may use the file. Empty if there is no such file, or its file system keeps no such list.
std::vector<char> access_list_of(const fs::path& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> list(size);
  if (GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) == 0) {
    list.clear();
  }
  return list;
}

std::uint64_t both_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

}  // namespace

File open_for_reading(const fs::path& path) {
  return file_of(open_shared(path, GENERIC_READ), "rb");
}

File open_stream(const fs::path& path) {
  if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  Handle handle = open_shared(path, GENERIC_WRITE);
  if (!handle || GetFileType(handle.get()) == FILE_TYPE_DISK) return nullptr;
  return file_of(std::move(handle), "wb");
}

File create_file(const fs::path& path, const fs::path& replaced) {
  // It may be read-only, or held by a program such as Excel.
  if (fs::exists(replaced) && !open_shared(replaced, GENERIC_WRITE)) throw_last_error();
  std::vector<char> access_list = access_list_of(replaced);
  SECURITY_ATTRIBUTES security{
      .nLength = sizeof(security),
      .lpSecurityDescriptor = access_list.empty() ? nullptr : access_list.data(),
      .bInheritHandle = FALSE};
  return file_of(open_shared(path, GENERIC_WRITE, CREATE_NEW, &security), "wb");
}

void replace_file(const fs::path& draft, const fs::path& place) {
  // A file cannot be replaced while it is open, and virus scanners open each new one for a moment.
  constexpr int most_tries = 20;
  for (int tries = 1; MoveFileExW(draft.c_str(), place.c_str(),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    if (tries == most_tries) throw_last_error();
    Sleep(/*milliseconds*/ 25);
  }
}

void sync_to_disk(const File& file) {
  if (FlushFileBuffers(handle_of(file.get())) == 0) throw_last_error();
}

fs::path end_of_links(fs::path path) {
  if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return path;
  const Handle handle = open_shared(path, 0);
  std::wstring place(UNICODE_STRING_MAX_CHARS, L'\0');
  place.resize(GetFinalPathNameByHandleW(handle.get(), place.data(), UNICODE_STRING_MAX_CHARS, 0));
  return place.empty() ? path : fs::path(place);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void prepare_output() {
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // The console outlives this program, and keeps its code page.
  static const UINT usual_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(usual_code_page); });
}

FileStamp stamp_of(const fs::path& path) {
  BY_HANDLE_FILE_INFORMATION file{};
  const Handle handle = open_shared(path, 0);
  if (!handle || GetFileInformationByHandle(handle.get(), &file) == 0) return {};
  return {.written_ticks =
              both_halves(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime),
          .size = both_halves(file.nFileSizeHigh, file.nFileSizeLow),
          .identity = both_halves(file.nFileIndexHigh, file.nFileIndexLow)};
}

}  // namespace orbitlab::app::platform
