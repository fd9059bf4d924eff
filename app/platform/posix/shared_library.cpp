#include "platform/shared_library.hpp"

#include <dlfcn.h>

#include <string>

#include "orbitlab/error.hpp"

namespace orbitlab::app::platform {

void* symbol_in_library(const std::filesystem::path& path, const char* name) {
  if (void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) return dlsym(library, name);
  std::string cause = dlerror();
  if (cause.starts_with(path.string() + ": ")) cause.erase(0, path.string().size() + 2);
  throw Error("cannot load it: " + cause);
}

}  // namespace orbitlab::app::platform
