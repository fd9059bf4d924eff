#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "app/plugin/samples/plugins.hpp"
#include "orbitlab/measure/probes.hpp"
#include "plugin/plugin.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

TEST(PluginThreads, ProbesRunOnSeveralThreadsWhileTheFileIsReplaced) {
  const Scratch scratch;
  const std::string bytes = read_file(plugin_path("exported_trackball"));
  std::optional<app::Plugin> plugin(scratch.write("camera.so", bytes));
  std::atomic<bool> is_over = false;
  std::vector<std::thread> workers;
  workers.reserve(3);
  for (int i = 0; i < 3; ++i) {
    workers.emplace_back([&is_over, entry = plugin->entry()] {
      do {
        const ProbeResult result = run_probe("loop", entry.factory(entry.defaults));
        EXPECT_NEAR(result.value.value_or(0), 20.58779, 1e-3);
      } while (!is_over);
    });
  }
  scratch.write("camera.so", bytes + "changed");
  EXPECT_TRUE(eventually([&] { return plugin->reload_if_changed(); }));
  // From here the workers are the last owners of the old code.
  plugin.reset();
  is_over = true;
  for (std::thread& worker : workers) worker.join();
}

}  // namespace
}  // namespace orbitlab::testing
