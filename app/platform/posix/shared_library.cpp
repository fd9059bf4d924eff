#include "platform/shared_library.hpp"

#include <dlfcn.h>

#ifdef __ELF__
#include <link.h>
#endif

#include <algorithm>
#include <string>

#include "platform/binary_record.hpp"

namespace orbitlab::app::platform {

#ifdef __ELF__

bool is_shared_library(std::string_view bytes) {
  if (!bytes.starts_with(ELFMAG)) return false;
  const auto header = record_in<ElfW(Ehdr)>(bytes, 0);
  if (header.e_ident[EI_CLASS] != (sizeof(void*) == 8 ? ELFCLASS64 : ELFCLASS32)) {
    throw Error("it is built for another kind of processor");
  }
  if (header.e_type == ET_REL) throw Error("this is not a shared library; link it with -shared");
  // The table of sections comes last, so a file that was sized first and is still being filled
  // has only zeros there.
  if (header.e_shnum > 0 &&
      record_in<ElfW(Shdr)>(bytes, header.e_shoff, header.e_shnum - 1U).sh_type == SHT_NULL) {
    throw Error("the file is only partly written; build it again");
  }
  // A position-independent program has the type of a library, and a flag that tells them apart.
  for (std::uint64_t i = 0; i < header.e_phnum; ++i) {
    const auto segment = record_in<ElfW(Phdr)>(bytes, header.e_phoff, i);
    if (segment.p_type != PT_DYNAMIC) continue;
    for (std::uint64_t k = 0; k < segment.p_filesz / sizeof(ElfW(Dyn)); ++k) {
      const auto entry = record_in<ElfW(Dyn)>(bytes, segment.p_offset, k);
      if (entry.d_tag == DT_FLAGS_1 && (entry.d_un.d_val & DF_1_PIE) != 0) return false;
    }
  }
  return header.e_type == ET_DYN;
}

#else

bool is_shared_library(std::string_view bytes) {
  // A Mach-O header: the magic number, two words for the processor, and the kind of file.
  constexpr std::uint32_t executable_kind = 2;
  if (bytes.starts_with("\xca\xfe\xba\xbe")) {
    // One file for several processors gives the place of the first part, with the high byte first.
    std::size_t offset = 0;
    for (std::uint64_t i = 0; i < 4; ++i)
      offset = offset * 256 + record_in<std::uint8_t>(bytes, 16, i);
    bytes.remove_prefix(std::min(offset, bytes.size()));
  }
  return bytes.starts_with("\xcf\xfa\xed\xfe") &&
         record_in<std::uint32_t>(bytes, 0, 3) != executable_kind;
}

#endif

void* symbol_in_library(const std::filesystem::path& path, const char* name) {
  if (void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return dlsym(library, name);
  std::string cause = dlerror();
  if (cause.starts_with(path.string() + ": ")) cause.erase(0, path.string().size() + 2);
  throw Error("cannot load it: " + cause);
}

}  // namespace orbitlab::app::platform
