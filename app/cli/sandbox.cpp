#include "ui/sandbox.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "files/output_file.hpp"
#include "lab/home.hpp"
#include "lab/paced_camera.hpp"
#include "lab/playing.hpp"
#include "lab/report.hpp"
#include "lab/saved_cameras.hpp"
#include "ui/main_loop.hpp"
#include "ui/settings_keeper.hpp"

namespace orbitlab::cli {
namespace {

void refuse_clashing_files(const CommonOptions& common, const SandboxOptions& options) {
  std::vector<std::filesystem::path> taken = common.plugins;
  taken.push_back(options.model);
  std::error_code ignored;
  if (std::filesystem::exists(options.play, ignored)) taken.emplace_back(options.play);
  for (const std::filesystem::path& output : {options.record, options.report, options.screenshot}) {
    if (output.empty()) continue;
    for (const std::filesystem::path& other : taken) {
      if (!other.empty()) files::refuse_same_file(output, other);
    }
    taken.push_back(output);
  }
}

/// The saved cameras, unless the command line names others. A plug-in that is named is shown.
std::vector<lab::PlacedCamera> starting_cameras(const CommonOptions& common,
                                                lab::CameraShelf& shelf, ui::SettingsKeeper& keeper,
                                                const Setup& home) {
  std::vector<Spec> specs = lab::parse_cameras(shelf, common.camera_specs);
  if (specs.size() > lab::Session::most_cameras) {
    throw Error(fmt::format("the window shows one to six cameras, not {}", specs.size()));
  }
  std::vector<lab::PlacedCamera> cameras = keeper.restore_cameras(shelf, home);
  if (!common.camera_specs.empty()) cameras.clear();
  if (!cameras.empty()) specs = shelf.plugin_specs();
  const std::size_t saved_count = cameras.size();
  for (const Spec& spec : specs) {
    const auto is_same = [&](const lab::PlacedCamera& saved) {
      return saved.spec.name() == spec.name();
    };
    if (std::ranges::any_of(std::span(cameras).first(saved_count), is_same)) continue;
    if (cameras.size() == lab::Session::most_cameras) break;
    cameras.push_back({.spec = spec, .state = {.view = home.view, .world = home.world}});
  }
  return cameras;
}

/// All that is read before a window is asked for, so that bad input is reported as such.
struct SandboxInput {
  lab::SetupFlags flags;
  std::filesystem::path model_path;
  std::optional<files::Model> model;  ///< Only if what follows cannot wait for it.
  Setup home;
  std::optional<lab::Script> script;
  std::optional<lab::Diagnosis> diagnosis;
  const lab::Experiment* experiment = nullptr;
};

SandboxInput read_sandbox_input(const CommonOptions& common, const SandboxOptions& options,
                                const lab::CameraShelf& shelf, ui::SettingsKeeper& keeper) {
  SandboxInput input;
  input.flags = common.setup;
  if (!input.flags.world_up) input.flags.world_up = keeper.settings().world_up;
  input.model_path =
      options.model.empty() ? std::filesystem::path(keeper.settings().model) : options.model;
  std::error_code ignored;
  const bool is_doomed = !files::is_model_path(input.model_path) ||
                         !std::filesystem::is_regular_file(input.model_path, ignored);
  const bool cannot_wait =
      !options.screenshot.empty() || !options.play.empty() || !options.experiment.empty();
  try {
    if (!input.model_path.empty() && (cannot_wait || is_doomed))
      input.model = files::load_model(input.model_path);
  } catch (const Error& error) {
    if (!options.model.empty()) throw;
    keeper.forget_model(error.what());
    input.model_path.clear();
  }
  input.home =
      lab::home_of(input.model ? std::optional(input.model->bounds) : std::nullopt, input.flags);
  if (!options.experiment.empty()) input.experiment = &lab::find_experiment(options.experiment);
  if (options.play.empty()) return input;
  input.script = lab::Script::open(options.play, input.home, common.setup);
  if (input.script->trace() && input.script->trace()->is_log()) {
    if (!options.record.empty()) throw Error("--record cannot be used while a log is played");
    input.diagnosis =
        lab::diagnose(*input.script->trace(), shelf.registry(), {.flags = common.setup});
  }
  return input;
}

}  // namespace

int run_sandbox(const CommonOptions& common, const SandboxOptions& options) {
  ui::catch_stop_signals();
  refuse_clashing_files(common, options);
  lab::CameraShelf shelf(common.plugins);
  ui::SettingsKeeper keeper(options.fresh ? std::nullopt : files::settings_path());
  SandboxInput input = read_sandbox_input(common, options, shelf, keeper);
  const std::vector<lab::PlacedCamera> cameras =
      starting_cameras(common, shelf, keeper, input.home);
  std::vector<Spec> specs;
  specs.reserve(cameras.size());
  for (const lab::PlacedCamera& camera : cameras) specs.push_back(camera.spec);
  lab::Session session(shelf, specs, input.home);
  const lab::SetupFlags& flags = common.setup;
  const bool resumes = common.camera_specs.empty() && options.model.empty() && keeper.has_views() &&
                       !flags.gives_pose() && !flags.world_up && !flags.fov_deg &&
                       !flags.scene_radius;
  if (resumes) session.place(cameras);
  const bool follows_trace = input.script && !input.diagnosis && common.camera_specs.empty();
  const std::vector<Spec> recorded =
      follows_trace ? lab::cameras_of(*input.script, shelf) : std::vector<Spec>{};
  // A report that cannot be written should be known of before the work that it is to report.
  if (!options.report.empty()) const files::OutputFile trial(options.report);

  const bool is_headless = !options.screenshot.empty();
  ui::Sandbox sandbox(session, keeper.settings().preferences, input.flags,
                      is_headless ? render::Display::none : render::Display::window,
                      options.size_px);
  ui::Workbench& bench = sandbox.workbench();
  for (const std::string& message : keeper.messages()) bench.notices.repeat_warning(message);
  if (input.model) bench.documents.show_model(input.model_path, *input.model, !resumes);
  if (!input.model && !input.model_path.empty())
    bench.documents.open_model(input.model_path, !resumes);
  input.model.reset();
  if (!options.record.empty()) session.start_recording(options.record);
  if (input.experiment != nullptr) bench.run_experiment(*input.experiment);
  if (input.diagnosis) bench.show_log(input.script->trace(), *input.diagnosis);
  if (input.script && !input.diagnosis) bench.play(*input.script, recorded, follows_trace);

  if (is_headless) {
    const std::optional<files::Image> picture = ui::picture_at_end(sandbox);
    if (picture) files::write_png(options.screenshot, *picture);
  } else {
    ui::run_until_closed(sandbox, keeper);
  }
  keeper.save(bench);
  if (!options.report.empty()) {
    session.stop_fast_forward();
    files::write_file(options.report, lab::report_json(session.event_count(), session.statuses()));
  }
  session.finish_recording();
  return 0;
}

}  // namespace orbitlab::cli
