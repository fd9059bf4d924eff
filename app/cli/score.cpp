#include "cli/score.hpp"

#include <fmt/format.h>

#include <atomic>
#include <list>

#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "cli/progress.hpp"
#include "compare/scorecard.hpp"
#include "compare/tuning.hpp"
#include "core/helpers.hpp"
#include "core/output_guard.hpp"
#include "orbitlab/measure/probes.hpp"
#include "playback/probe_trace.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

constexpr int probe_failed_code = 1;

/// Places in the scorecard, in the order given and each once. Throws Error for an unknown name.
std::vector<std::size_t> required_rows(const std::vector<std::string>& names) {
  std::vector<std::size_t> rows;
  for (const std::string& name : names) {
    try {
      const detail::ProbeKind& kind = detail::probe_kind(lowercase(trimmed(name)));
      const auto row = static_cast<std::size_t>(&kind - detail::probe_kinds.data());
      if (std::ranges::find(rows, row) == rows.end()) rows.push_back(row);
    } catch (const Error& error) {
      throw Error(fmt::format("--require: {}", error.what()));
    }
  }
  return rows;
}

bool is_built_in(const CameraCatalog& catalog, const Spec& spec) {
  return built_in_cameras().find(spec.name()) != nullptr && !catalog.is_plugin(spec);
}

/// A trace never loads a plug-in, so a row that named one would keep the trace from opening.
void save_failure(const std::filesystem::path& path, const CameraCatalog& catalog,
                  const Spec& scored, const ProbeResult& failure, const Setup& setup,
                  std::span<const std::filesystem::path> plugins) {
  // As the probe had it.
  const Spec spec = without_auto_rotation(scored);
  const bool names_camera = is_built_in(catalog, spec);
  write_failure_trace(path, failure, catalog.registry().factory(spec), setup,
                      names_camera ? std::optional(spec.text()) : std::nullopt);
  std::string flags;
  for (const std::filesystem::path& plugin : plugins) flags += " --plugin " + plugin.string();
  fmt::print(stderr,
             "orbitlab: wrote {0}, which ends at that event. See it: orbitlab --play {0}{1}\n",
             path.string(), names_camera ? "" : flags + " --camera " + spec.text());
}

}  // namespace

std::vector<ScoredCamera> score_cameras(const Registry& registry,
                                        const std::vector<NamedSpec>& choices, const Setup& setup) {
  const auto& kinds = detail::probe_kinds;
  std::vector<ScoredCamera> cameras;
  std::vector<CameraFactory> factories;
  for (const NamedSpec& choice : choices) {
    cameras.push_back({.choice = choice, .results = std::vector<ProbeResult>(kinds.size())});
    // A plug-in that refuses its spec is bad input, and not a camera that fails every probe.
    factories.emplace_back(registry.factory(choice.spec)).make();
  }
  // Each cell is a job, and each core takes the next. The slowest rows are last, so they go first.
  const std::size_t jobs = kinds.size() * choices.size();
  const auto row_of = [&](std::size_t job) { return kinds.size() - 1 - job / choices.size(); };
  std::vector<std::atomic<double>> shares(jobs);
  std::atomic<std::size_t> next_job = 0;
  const auto work = [&](const Task<void>::Progress& /*progress*/) {
    for (std::size_t job = next_job++; job < jobs; job = next_job++) {
      const auto note_share = [&](double share) {
        shares[job].store(share, std::memory_order_relaxed);
        return true;
      };
      const std::size_t column = job % choices.size();
      cameras[column].results[row_of(job)] = run_explained_probe(
          kinds[row_of(job)].name, factories[column], {.setup = setup, .progress = note_share});
      note_share(1);
    }
  };
  std::list<Task<void>> workers;
  while (workers.size() < std::min(core_count(), jobs)) workers.emplace_back(work);

  Progress progress("Scoring");
  for (Task<void>& worker : workers) {
    while (!worker.is_ready(std::chrono::milliseconds(50))) {
      double done = 0;
      double total = 0;
      for (std::size_t job = 0; job < jobs; ++job) {
        done += kinds[row_of(job)].usual_steps * shares[job];
        total += kinds[row_of(job)].usual_steps;
      }
      progress(done / total);
    }
    worker.take();
  }
  return cameras;
}

int run_score(const CommonOptions& common, const ScoreOptions& options) {
  const std::vector<std::size_t> required = required_rows(options.required_probes);
  const Comparison comparison(common);
  const Setup setup = comparison.flags().setup();
  refuse_harmful_output(options.save_failure, OutputKind::table);
  bool wants_trace = !options.save_failure.empty();
  const std::vector<ScoredCamera> cameras =
      score_cameras(comparison.registry(), comparison.cameras(), setup);
  const std::string text = common.json        ? score_json(cameras)
                           : options.markdown ? score_markdown(probes(), cameras)
                                              : score_table(probes(), cameras);
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);

  // The default cameras beside a plug-in are there for comparison: no probe is required of them.
  const bool only_plugins = !comparison.names_cameras() && !common.plugins.empty();
  int code = 0;
  for (const ScoredCamera& camera : cameras) {
    if (only_plugins && is_built_in(comparison.catalog(), camera.choice.spec)) continue;
    for (const std::size_t row : required) {
      const ProbeResult& result = camera.results[row];
      if (result.passed()) continue;
      code = probe_failed_code;
      fmt::print(stderr, "orbitlab: {}: {}\n", title_of(camera.choice), describe(result));
      if (!result.first_failing_event || !std::exchange(wants_trace, false)) continue;
      save_failure(options.save_failure, comparison.catalog(), camera.choice.spec, result, setup,
                   common.plugins);
    }
  }
  if (code != 0 && wants_trace) {
    fmt::print(stderr, "orbitlab: no event failed, so {} is not written\n",
               options.save_failure.string());
  }
  return code;
}

}  // namespace orbitlab::app::cli
