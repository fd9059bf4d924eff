#include "ui/state/exports.hpp"

#include "compare/scorecard.hpp"
#include "playback/replay.hpp"
#include "report/metrics_report.hpp"
#include "report/score_text.hpp"

namespace orbitlab::app::ui {
namespace {

void save_text(const std::filesystem::path& path, const std::string& text, Notices& notices) {
  write_file(path, text);
  notices.say("Saved " + path.string());
}

std::vector<ScoredCamera> scores_of(const std::vector<NamedSpec>& cameras, const Registry& registry,
                                    const Setup& setup, const Jobs::Progress& progress) {
  std::vector<ScoredCamera> scored;
  for (const NamedSpec& camera : cameras) {
    const double done = static_cast<double>(scored.size()) / static_cast<double>(cameras.size());
    const auto report = [&](double /*share*/) { return progress(done); };
    scored.push_back({camera, run_probes(registry.factory(camera.spec), setup, report)});
  }
  return scored;
}

}  // namespace

Setup probe_setup(const Session& session) {
  Setup setup = session.home();
  setup.view.lens.projection = Projection::perspective;
  return setup;
}

void Exports::scorecard(const std::filesystem::path& path) {
  jobs.save("Scoring", [=, this, chosen = cameras.scored(), registry = session.catalog().registry(),
                        setup = probe_setup(session)](const Jobs::Progress& progress) {
    return [=, this, scored = scores_of(chosen, registry, setup, progress)] {
      save_text(path, score_markdown(probes(), scored), notices);
    };
  });
}

void Exports::metrics_csv(const std::filesystem::path& path) {
  save_text(path, report_csv(cameras.all), notices);
}

void Exports::metrics_json(const std::filesystem::path& path) {
  save_text(path, report_json(session.event_count(), cameras.all), notices);
}

void Exports::log(const std::filesystem::path& path) {
  if (session.player() == nullptr) throw Error("nothing has been played yet");
  const Script& script = session.player()->script();
  if (script.trace()) refuse_same_file(path, script.name());
  const NamedSpec camera{cameras.selected().spec, cameras.selected().name};
  jobs.save("Writing " + path.filename().string(),
            [=, this, entry = session.catalog().registry().entry_of(camera.spec)](
                const Jobs::Progress& progress) {
              CameraCatalog catalog;
              catalog.add(entry);
              replay(script, catalog, {camera}, {.csv = path, .progress = progress});
              return [=, this] { notices.say("Saved " + path.string()); };
            });
}

}  // namespace orbitlab::app::ui
