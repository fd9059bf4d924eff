// The process that orbitlab starts for each camera of a plug-in. It is small, so it starts quickly.
// It watches another process: the program, or itself again with the library loaded.
#include <cstdio>
#include <system_error>

#include "host/serve.hpp"
#include "host/wire.hpp"
#include "platform/process.hpp"

namespace orbitlab::app {
namespace {

int watch_library(const std::filesystem::path& path) {
  const int code = platform::run_under_watch(
      {platform::program_beside_this_one(host_program_name).string(), "serve", path.string()});
  // Windows deletes no library while it is loaded.
  std::error_code ignored;
  if (path.filename().string().starts_with(library_copy_prefix)) {
    std::filesystem::remove(path, ignored);
  }
  return code;
}

}  // namespace
}  // namespace orbitlab::app

int main(int argc, char** argv) {
  namespace app = orbitlab::app;
  const std::string kind = argc < 3 ? "" : argv[1];
  try {
    if (kind == "program") return app::platform::run_under_watch({argv + 2, argv + argc});
    if (kind == "library") return app::watch_library(argv[2]);
    if (kind == "serve") {
      app::host::serve_library(argv[2]);
      return 0;
    }
  } catch (const std::system_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 127;
  }
  std::fputs("This program is for orbitlab to run. Use: orbitlab --plugin FILE\n", stderr);
  return 2;
}
