// The process that orbitlab starts for each camera of a plug-in. It is small, so it starts quickly.
#include <cstdio>
#include <system_error>

#include "host/serve.hpp"
#include "platform/process.hpp"

int main(int argc, char** argv) {
  namespace app = orbitlab::app;
  const std::string kind = argc < 3 ? "" : argv[1];
  if (kind != "library" && kind != "program") {
    std::fputs("This program is for orbitlab to run. Use: orbitlab --plugin FILE\n", stderr);
    return 2;
  }
  try {
    app::platform::continue_under_watch();
    if (kind == "program") app::platform::become({argv + 2, argv + argc});
    app::host::serve_library(argv[2]);
    return 0;
  } catch (const std::system_error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 127;
  }
}
