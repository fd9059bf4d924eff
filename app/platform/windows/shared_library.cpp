#include "platform/shared_library.hpp"

#include "platform/binary_record.hpp"
#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {

bool is_shared_library(std::string_view bytes) {
  if (!bytes.starts_with("MZ")) return false;
  const auto start = static_cast<std::uint32_t>(record_in<IMAGE_DOS_HEADER>(bytes, 0).e_lfanew);
  if (record_in<DWORD>(bytes, start) != IMAGE_NT_SIGNATURE) return false;
  const std::uint64_t header_offset = std::uint64_t{start} + sizeof(DWORD);
  const auto header = record_in<IMAGE_FILE_HEADER>(bytes, header_offset);
  if ((header.Characteristics & IMAGE_FILE_DLL) == 0) return false;
  const std::uint64_t sections = header_offset + sizeof(header) + header.SizeOfOptionalHeader;
  for (std::uint64_t i = 0; i < header.NumberOfSections; ++i) {
    const auto section = record_in<IMAGE_SECTION_HEADER>(bytes, sections, i);
    if (section.SizeOfRawData == 0) continue;
    record_in<char>(bytes, section.PointerToRawData, section.SizeOfRawData - 1);
    // A linker sizes the file first. No finished section is all zeros but that of plain variables.
    const std::string_view contents = bytes.substr(section.PointerToRawData, section.SizeOfRawData);
    const bool is_variables = (section.Characteristics & IMAGE_SCN_MEM_WRITE) != 0;
    if (!is_variables && contents.find_first_not_of('\0') == std::string_view::npos) {
      throw Error("the file is only partly written; build it again");
    }
  }
  return true;
}

void* symbol_in_library(const std::filesystem::path& path, const char* name) {
  // The flag has the DLLs that it needs looked for beside it, and wants backslashes.
  HMODULE library = LoadLibraryExW(std::filesystem::path(path).make_preferred().c_str(), nullptr,
                                   LOAD_WITH_ALTERED_SEARCH_PATH);
  if (library != nullptr) return reinterpret_cast<void*>(GetProcAddress(library, name));
  const DWORD error = GetLastError();
  if (error == ERROR_BAD_EXE_FORMAT) throw Error("it is built for another kind of processor");
  if (error == ERROR_MOD_NOT_FOUND) {
    throw Error("cannot load it: a DLL that it needs is neither beside it nor on PATH");
  }
  throw Error("cannot load it: " + std::system_category().message(static_cast<int>(error)));
}

}  // namespace orbitlab::app::platform
