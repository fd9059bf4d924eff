#include "platform/shared_library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#ifdef __ELF__
#include <link.h>
#endif

#include <cstring>
#include <random>

#include "orbitlab/error.hpp"
#include "platform/files.hpp"

namespace orbitlab::app::platform {
namespace {

#ifdef __ELF__

void require_in_library(const std::string& bytes, std::uint64_t offset, std::uint64_t size) {
  if (offset > bytes.size() || size > bytes.size() - offset) {
    throw Error("the shared library is cut short; build it again");
  }
}

template <class Record>
Record elf_record(const std::string& bytes, std::uint64_t table_offset, std::uint64_t index) {
  require_in_library(bytes, table_offset, (index + 1) * sizeof(Record));
  Record record{};
  std::memcpy(&record, bytes.data() + table_offset + index * sizeof(Record), sizeof(Record));
  return record;
}

/// GCC marks inline variables, and the statics of inline functions, as unique in the process. A
/// rebuilt library would then use those of its old build, so we mark them as ordinary weak symbols.
void make_unique_symbols_weak(std::string& bytes, const ElfW(Shdr) & symbols) {
  for (std::uint64_t i = 0; i < symbols.sh_size / sizeof(ElfW(Sym)); ++i) {
    auto symbol = elf_record<ElfW(Sym)>(bytes, symbols.sh_offset, i);
    if (ELF64_ST_BIND(symbol.st_info) != STB_GNU_UNIQUE) continue;
    symbol.st_info = static_cast<unsigned char>(ELF64_ST_INFO(STB_WEAK, symbol.st_info));
    std::memcpy(bytes.data() + symbols.sh_offset + i * sizeof(symbol), &symbol, sizeof(symbol));
  }
}

/// Also refuses a file that is cut short: the system's loader would crash on it.
void prepare_library(std::string& bytes) {
  if (!bytes.starts_with(ELFMAG)) throw Error("this is not a shared library");
  const auto header = elf_record<ElfW(Ehdr)>(bytes, 0, 0);
  if (header.e_ident[EI_CLASS] != (sizeof(void*) == 8 ? ELFCLASS64 : ELFCLASS32)) {
    throw Error("this library is built for another kind of processor");
  }
  if (header.e_type != ET_DYN) throw Error("this is not a shared library; link it with -shared");
  for (std::uint64_t i = 0; i < header.e_phnum; ++i) {
    const auto segment = elf_record<ElfW(Phdr)>(bytes, header.e_phoff, i);
    require_in_library(bytes, segment.p_offset, segment.p_filesz);
  }
  // The table of sections comes last, so a file that was sized first and is still being filled
  // has only zeros there.
  if (header.e_shnum > 0 &&
      elf_record<ElfW(Shdr)>(bytes, header.e_shoff, header.e_shnum - 1U).sh_type == SHT_NULL) {
    throw Error("the shared library is only partly written; build it again");
  }
  for (std::uint64_t i = 0; i < header.e_shnum; ++i) {
    const auto section = elf_record<ElfW(Shdr)>(bytes, header.e_shoff, i);
    if (section.sh_type == SHT_DYNSYM) make_unique_symbols_weak(bytes, section);
  }
}

#else

void prepare_library(std::string& /*bytes*/) {}

#endif

/// Throws std::system_error if the copy cannot be written. Null, with `cause`, if it does not load.
void* load_copy_in(const std::filesystem::path& folder, std::string_view bytes,
                   std::string& cause) {
  // The loader takes a name that it has seen before for the same library, so each copy has its own.
  std::random_device random;
  const std::string name =
      folder / fmt::format(".orbitlab-plugin-{:08x}{:08x}", random(), random());
  const bool is_written =
      std::fwrite(bytes.data(), 1, bytes.size(), create_file(name).get()) == bytes.size();
  const int write_error = errno;
  void* handle = is_written ? dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL) : nullptr;
  std::remove(name.c_str());
  if (!is_written) throw std::system_error(write_error, std::generic_category());
  if (handle == nullptr) cause = dlerror();
  if (cause.starts_with(name + ": ")) cause.erase(0, name.size() + 2);
  return handle;
}

}  // namespace

SharedLibrary::SharedLibrary(const std::filesystem::path& path, std::string bytes) {
  prepare_library(bytes);
  std::string cause;
  std::error_code write_error;
  // The temporary folder may forbid running code, and only a copy beside the original finds the
  // libraries that it names by $ORIGIN.
  for (const bool is_beside : {false, true}) {
    try {
      handle_ = load_copy_in(is_beside ? std::filesystem::absolute(path).parent_path()
                                       : std::filesystem::temp_directory_path(),
                             bytes, cause);
      if (handle_ != nullptr) return;
    } catch (const std::system_error& error) {
      write_error = error.code();
    }
  }
  if (cause.empty()) throw std::system_error(write_error, "cannot make a copy to load");
  throw Error("cannot load it: " + cause);
}

SharedLibrary::~SharedLibrary() { dlclose(handle_); }

void* SharedLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

}  // namespace orbitlab::app::platform
