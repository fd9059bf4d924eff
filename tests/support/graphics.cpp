#include "support/graphics.hpp"

#include <dlfcn.h>

#include <cstdlib>

namespace orbitlab::testing {
namespace {

bool has_loaded_mesa = false;

std::string variable_or(const char* name, const char* fallback) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : fallback;
}

std::string tools_folder() {
  return variable_or("ORBITLAB_TOOLS", ORBITLAB_SOURCE_DIR "/.deps/tools");
}

}  // namespace

Environment software_gl() {
  const std::string tools = tools_folder();
  return {{"LD_LIBRARY_PATH", tools + "/lib"},
          {"__EGL_VENDOR_LIBRARY_FILENAMES", tools + "/share/glvnd/egl_vendor.d/50_mesa.json"},
          {"__GLX_VENDOR_LIBRARY_NAME", "mesa"},
          {"LIBGL_ALWAYS_SOFTWARE", "1"},
          {"GALLIUM_DRIVER", "llvmpipe"},
          {"MESA_SHADER_CACHE_DISABLE", "true"},  // It would be written in the user's home.
          {"ASAN_OPTIONS", variable_or("ASAN_OPTIONS", "") + ":detect_leaks=0"}};
}

void use_software_gl() {
  if (has_loaded_mesa) return;
  Environment variables = software_gl();
  // These two are read only when a process starts.
  variables.erase("LD_LIBRARY_PATH");
  variables.erase("ASAN_OPTIONS");
  for (const auto& [name, value] : variables) setenv(name.c_str(), value.c_str(), 1);
  // EGL asks for its driver by a bare name, which a library that is loaded already answers to.
  const std::string driver = tools_folder() + "/lib/libEGL_mesa.so.0";
  if (dlopen(driver.c_str(), RTLD_LAZY) == nullptr) {
    throw std::runtime_error(std::string(dlerror()) + "; ./run test installs it");
  }
  has_loaded_mesa = true;
}

}  // namespace orbitlab::testing

/// LeakSanitizer asks this at exit.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __lsan_is_turned_off() { return orbitlab::testing::has_loaded_mesa ? 1 : 0; }
