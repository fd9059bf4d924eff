#include "ui/state/line_up_document.hpp"

#include <fmt/format.h>

#include "compare/line_up_file.hpp"
#include "compare/saved_cameras.hpp"

namespace orbitlab::app::ui {
namespace {

LineUpFile set_up_of(LineUpFile line_up) {
  for (SavedCamera& camera : line_up.cameras) camera.view.reset();
  return line_up;
}

}  // namespace

void LineUpDocument::begin(LineUpOrigin origin) {
  origin_ = std::move(origin);
  first_cameras_ = choices_of(session_->own_cameras());
  keeper_->take_as_unchanged(*preferences_);
  if (!origin_.file.empty()) adopt(origin_.file);
}

LineUpFile LineUpDocument::present() const {
  std::vector<PlacedCamera> cameras = session_->own_cameras();
  // Views of a recording's missing model would show nothing the next time.
  if (scene_->is_stand_in() && cameras.front().state.world != session_->home().world) {
    cameras = placed_at(session_->home(), choices_of(cameras));
  }
  return {.cameras = saved_cameras(cameras),
          .model = scene_->model_path(),
          .world_up = scene_->world_up(),
          .bindings = preferences_->bindings,
          .orbit_about_pick = preferences_->orbit_about_pick};
}

LineUpFile LineUpDocument::present_for_file() const {
  LineUpFile line_up = present();
  const auto known = known_.find(file());
  const std::filesystem::path& missing = scene_->missing_model();
  if (known == known_.end() || missing.empty() || known->second.set_up.model != missing)
    return line_up;
  // Its views are of the island, and would show nothing of that model.
  line_up.model = missing;
  return set_up_of(line_up);
}

bool LineUpDocument::is_modified() const {
  return !known_.contains(file()) || known_.at(file()).set_up != set_up_of(present_for_file());
}

void LineUpDocument::begin_another() {
  number_ = static_cast<unsigned>(files_.size());
  files_.emplace_back();
}

void LineUpDocument::adopt(const std::filesystem::path& path) {
  keeper_->remember_line_up(path);
  // A settings file opens as a line-up, but Save must not make it one.
  const bool may_be_saved = path.extension() != ".json" && std::filesystem::is_regular_file(path);
  files_[number_] = may_be_saved ? std::filesystem::absolute(path) : "";
  if (!may_be_saved) return;
  Known& known = known_[file()] = {read_settings_bytes(path), set_up_of(present())};
  if (known.set_up.model.empty() && !parse_line_up(known.bytes).model.empty()) {
    known.set_up.model = scene_->missing_model();
  }
}

void LineUpDocument::open(const std::filesystem::path& path) {
  const LineUpFile line_up = read_line_up_file(path, session_->catalog());
  try {
    show(line_up);
  } catch (const Error& error) {
    throw Error(fmt::format("cannot open {}: {}", path.string(), error.what()));
  }
  begin_another();
  adopt(path);
  notices_->say("Opened " + path.filename().string() + ". Ctrl+Z brings back the cameras before.");
}

void LineUpDocument::show(const LineUpFile& line_up) {
  if (line_up.cameras.size() > Session::most_cameras) {
    throw Error(
        fmt::format("it has {} cameras, and the window shows six at most", line_up.cameras.size()));
  }
  const std::optional<SavedView>& first_view = line_up.cameras.front().view;
  const Setup start = first_view ? Setup{.view = first_view->view, .world = first_view->world}
                                 : SetupFlags{.world_up = line_up.world_up}.setup();
  std::vector<PlacedCamera> cameras;
  cameras.reserve(line_up.cameras.size());
  for (const SavedCamera& camera : line_up.cameras) {
    cameras.push_back(restored_camera(session_->catalog(), camera, start));
  }
  // A trial, so that a camera that cannot be made leaves the present ones alone.
  LineUp(session_->catalog(), default_line_up(), {}).place({}, start.world, cameras);
  session_->place(cameras);
  scene_->change_to(line_up.model, line_up.world_up,
                    first_view ? Framing::keep_views : Framing::go_home);
  if (!line_up.bindings) return;
  preferences_->bindings = *line_up.bindings;
  preferences_->orbit_about_pick = line_up.orbit_about_pick;
}

void LineUpDocument::save(FileRequests& requests) {
  if (!known_.contains(file()) || session_->has_borrowed_cameras())
    return ask_where_to_save(requests);
  if (std::filesystem::exists(file()) && read_settings_bytes(file()) != known_.at(file()).bytes) {
    notices_->warn(file().filename().string() +
                   " has been changed by another window or program. Save under another name, or "
                   "replace it.");
    return ask_where_to_save(requests);
  }
  save_as(file());
}

void LineUpDocument::ask_where_to_save(FileRequests& requests) {
  if (!file().empty()) requests.folder = file().parent_path();
  std::filesystem::path name = file().empty() ? scene_->model_path().filename() : file().filename();
  if (name.empty() || session_->has_borrowed_cameras()) name = "cameras";
  requests.waiting = {.title = "Save the line-up",
                      .new_name = name.replace_extension(line_up_extension),
                      .on_choice = [this](const std::filesystem::path& path) { save_as(path); }};
}

void LineUpDocument::save_as(const std::filesystem::path& path) {
  // What is saved is what is seen, but for a log, which no line-up can hold.
  LineUpFile line_up = present_for_file();
  if (session_->has_borrowed_cameras())
    line_up.cameras = saved_cameras(session_->line_up().placed_cameras());
  if (line_up.cameras.empty()) throw Error("there is no camera to save but the log's");
  write_line_up_file(path, line_up);
  if (session_->has_borrowed_cameras()) {
    known_.erase(std::filesystem::absolute(path));
    keeper_->remember_line_up(path);
  } else {
    adopt(path);
  }
  notices_->say("Saved " + path.string());
}

void LineUpDocument::restore_defaults() {
  session_->place(placed_at(session_->home(), session_->catalog().line_up({})));
  begin_another();
  preferences_->bindings = Preferences{}.bindings;
  preferences_->orbit_about_pick = Preferences{}.orbit_about_pick;
  notices_->say("The usual cameras and controls are back. Ctrl+Z undoes that.");
}

bool LineUpDocument::is_for_this_run() const {
  return keeper_->may_write() && (origin_.this_run_only.cameras || origin_.this_run_only.scene);
}

void LineUpDocument::keep_for_next_start() {
  if (origin_.this_run_only.cameras && !keeper_->loaded().cameras.empty()) {
    keeper_->set_aside(line_up_of(keeper_->loaded()), "replaced");
  }
  origin_.this_run_only = {};
  keeper_->take_as_unchanged(keeper_->loaded().preferences);
  save_settings();
  notices_->say("This is what the next start will show.");
}

void LineUpDocument::save_settings() {
  const LineUpFile line_up = present();
  if (origin_.this_run_only.cameras && is_modified() &&
      choices_of(session_->own_cameras()) != first_cameras_) {
    keeper_->rescue(line_up);
  }
  Settings settings{.cameras = line_up.cameras,
                    .model = line_up.model.string(),
                    .world_up = line_up.world_up,
                    .preferences = *preferences_};
  for (const SavedCamera& camera : origin_.unavailable) {
    if (settings.cameras.size() < most_cameras) settings.cameras.push_back(camera);
  }
  keeper_->save(settings, origin_.this_run_only);
  for (std::string& message : keeper_->take_messages()) notices_->warn(std::move(message));
}

}  // namespace orbitlab::app::ui
