#include "platform/plugin_library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#ifdef __ELF__
#include <link.h>
#endif

#include <atomic>
#include <cstdlib>
#include <cstring>

#include "core/errors.hpp"

namespace orbitlab::app {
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

/// GCC marks inline variables and the statics of inline functions as unique in the process. A
/// library that is loaded again would keep the old one's, stale constants and all.
void make_unique_symbols_weak(std::string& bytes, const ElfW(Shdr) & symbols) {
  for (std::uint64_t i = 0; i < symbols.sh_size / sizeof(ElfW(Sym)); ++i) {
    auto symbol = elf_record<ElfW(Sym)>(bytes, symbols.sh_offset, i);
    if (ELF64_ST_BIND(symbol.st_info) != STB_GNU_UNIQUE) continue;
    symbol.st_info = static_cast<unsigned char>(ELF64_ST_INFO(STB_WEAK, symbol.st_info));
    std::memcpy(bytes.data() + symbols.sh_offset + i * sizeof(symbol), &symbol, sizeof(symbol));
  }
}

/// The loader maps a file without checking its length, and dies on touching what is missing.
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

struct LoadedCopy {
  void* handle = nullptr;
  std::string load_error{};
  std::string write_error{};
};

LoadedCopy load_copy_in(const std::filesystem::path& folder, std::string_view bytes) {
  // The loader takes a name that it has seen for the same library, so none is used twice.
  static std::atomic<std::uint64_t> copies = 0;
  std::string name = (folder / fmt::format(".orbitlab-plugin-{}-XXXXXX", ++copies)).string();
  const int file = mkstemp(name.data());
  if (file < 0) return {.write_error = std::strerror(errno)};
  LoadedCopy copy;
  while (!bytes.empty() && copy.write_error.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      copy.write_error = std::strerror(errno);
    }
  }
  close(file);
  if (copy.write_error.empty()) {
    copy.handle = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (copy.handle == nullptr) copy.load_error = dlerror();
    if (copy.load_error.starts_with(name + ": ")) copy.load_error.erase(0, name.size() + 2);
  }
  unlink(name.c_str());
  return copy;
}

}  // namespace

PluginLibrary::PluginLibrary(const std::filesystem::path& path, std::string bytes) {
  prepare_library(bytes);
  std::error_code no_folder;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(no_folder);
  const LoadedCopy first = no_folder ? LoadedCopy{} : load_copy_in(temporary, bytes);
  handle_ = first.handle;
  if (handle_ != nullptr) return;
  // Beside the original, it finds libraries by $ORIGIN, and needs no temporary folder that may run
  // code.
  const LoadedCopy second = load_copy_in(std::filesystem::absolute(path).parent_path(), bytes);
  handle_ = second.handle;
  if (handle_ != nullptr) return;
  const std::string& cause = second.load_error.empty() ? first.load_error : second.load_error;
  if (cause.empty()) throw MachineError("cannot make a copy to load: " + second.write_error);
  throw Error("cannot load it: " + cause);
}

PluginLibrary::~PluginLibrary() { dlclose(handle_); }

void* PluginLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

}  // namespace orbitlab::app
