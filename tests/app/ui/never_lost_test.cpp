// A property: whatever the user does, every tuning that was replaced as a whole is in some file.
#include <fmt/format.h>

#include <random>
#include <set>

#include "app/ui/headless_sandbox.hpp"
#include "storage/saved_cameras.hpp"

namespace orbitlab::app::ui {
namespace {

namespace fs = std::filesystem;

/// The specs of a line-up.
using Tuning = std::vector<std::string>;

Tuning tuning_of(const std::vector<SavedCamera>& cameras) {
  Tuning tuning;
  for (const SavedCamera& camera : cameras) tuning.push_back(camera.spec);
  return tuning;
}

Tuning tuning_in(const fs::path& file) {
  return tuning_of(parse_line_up(testing::read_file(file)).cameras);
}

/// One start of the sandbox, on the settings or on a line-up file.
struct Sitting {
  Sitting(const fs::path& settings, const fs::path& file) : keeper(settings) {
    const LineUpFile start =
        file.empty() ? line_up_of(keeper.loaded()) : read_line_up_file(file, catalog);
    if (!start.cameras.empty())
      session.place(placed_at(session.home(), choices_of(start, catalog)));
    workspace.undo.amend();
    workspace.document.begin(
        {.this_run_only = {.cameras = !file.empty(), .scene = !file.empty()}, .file = file});
  }

  CameraCatalog catalog;
  SettingsKeeper keeper;
  Session session{catalog, default_line_up(), {}};
  Workspace workspace{session, keeper, {}};
};

/// Acts by a seed, and notes each tuning that it has a right to find again.
class SeededUser {
 public:
  explicit SeededUser(unsigned seed) : random_(seed) {
    for (const char* name : {"c", "d", "e"}) {
      files_.emplace_back(folder_.write(
          std::string(name) + ".orbitlab",
          fmt::format(R"({{"cameras": [{{"spec": "bell:pan_speed={}"}}]}})", files_.size() + 2)));
    }
    run_.emplace(settings_, "");
  }

  void act() {
    Workspace& workspace = run_->workspace;
    LineUpDocument& document = workspace.document;
    const fs::path file = files_[random_() % files_.size()];
    switch (random_() % 16) {
      case 0:
      case 1: return replace([&] { workspace.open(file); });
      case 2: return replace([&] { workspace.open(any_recent_file().value_or(file)); });
      case 3: return replace([&] { document.restore_defaults(); });
      case 4:
        if (document.is_for_this_run() && fs::exists(settings_)) note_saved_cameras();
        return workspace.run([&] { document.keep_for_next_start(); });
      case 5: return quit_and_start(random_() % 2 == 0 ? file : "");
      case 6: return document.save_settings();
      case 7: return save_as(file);
      case 8:
        note_borrowed();
        return workspace.run([&] { workspace.playback.run_experiment(find_experiment("pole")); });
      case 9:
        if (!run_->session.has_borrowed_cameras()) return;
        if (random_() % 2 == 0) {
          note_borrowed();
          return workspace.run([&] { workspace.playback.restore_own_cameras(); });
        }
        note(own());
        has_tuned_borrowed_ = false;
        return workspace.run([&] { document.adopt_borrowed_cameras(); });
      case 10: return step_back_or_forth();
      default: return tune();
    }
  }

  /// Quits, and returns the tunings that are in no file.
  std::set<Tuning> lost() {
    quit_and_start("");
    std::set<Tuning> missing = owed_;
    missing.erase(tuning_of(saved_cameras(placed_at({}, default_line_up()))));
    for (const auto& entry : fs::recursive_directory_iterator(folder_.folder())) {
      if (!entry.is_regular_file()) continue;
      const std::string text = testing::read_file(entry.path());
      missing.erase(tuning_of(entry.path() == settings_ ? parse_settings(text).cameras
                                                        : parse_line_up(text).cameras));
    }
    return missing;
  }

  [[nodiscard]] std::size_t owed_count() const { return owed_.size(); }

 private:
  [[nodiscard]] Tuning own() const { return tuning_of(saved_cameras(run_->session.own_cameras())); }
  void note(const Tuning& tuning) { owed_.insert(tuning); }
  void note_saved_cameras() {
    const Settings saved = parse_settings(testing::read_file(settings_));
    if (!saved.cameras.empty()) note(tuning_of(saved.cameras));
  }
  void note_borrowed() {
    if (std::exchange(has_tuned_borrowed_, false)) {
      note(tuning_of(saved_cameras(run_->session.line_up().placed_cameras())));
    }
  }

  std::optional<fs::path> any_recent_file() {
    const std::vector<std::string>& recent = run_->keeper.recent_line_ups();
    if (recent.empty()) return std::nullopt;
    return recent[random_() % recent.size()];
  }

  void replace(const std::function<void()>& command) {
    note(own());
    note_borrowed();
    run_->workspace.run(command);
  }

  void tune() {
    has_tuned_borrowed_ = run_->session.has_borrowed_cameras();
    CameraEditor& editor = run_->workspace.editor;
    run_->workspace.run([&] {
      editor.set_parameter(*editor.shown().selected().spec.find("rotate_speed"),
                           speed_ += 1.0 / 64);
    });
  }

  void step_back_or_forth() {
    Workspace& workspace = run_->workspace;
    const Tuning before = own();
    const unsigned number = workspace.document.number();
    has_tuned_borrowed_ = false;
    workspace.run([&] { random_() % 3 == 0 ? workspace.undo.redo() : workspace.undo.undo(); });
    if (workspace.document.number() != number) note(before);
  }

  void save_as(const fs::path& file) {
    const bool is_editing_it =
        run_->workspace.document.file() == file && !run_->session.has_borrowed_cameras();
    // To save the file that is being edited is the one way to let go of a tuning.
    is_editing_it ? void(owed_.erase(tuning_in(file))) : note(tuning_in(file));
    run_->workspace.run([&] { run_->workspace.document.save_as(file); });
  }

  void quit_and_start(const fs::path& file) {
    note_borrowed();
    // The saved cameras come back at a plain start, and may be tuned further.
    const Tuning last = own();
    const bool is_for_this_run = run_->workspace.document.is_for_this_run();
    if (is_for_this_run) note(last);
    run_->workspace.document.close();
    if (!is_for_this_run) {
      EXPECT_EQ(tuning_in(settings_), last);
    }
    run_.emplace(settings_, file);
  }

  std::mt19937 random_;
  testing::Scratch folder_;
  fs::path settings_ = folder_.path("config/settings.json");
  std::vector<fs::path> files_;
  std::optional<Sitting> run_;
  std::set<Tuning> owed_;
  bool has_tuned_borrowed_ = false;
  double speed_ = 1;
};

TEST_F(HeadlessSandbox, NoTuningThatIsReplacedAsAWholeIsLost) {
  std::size_t owed_count = 0;
  for (unsigned seed = 1; seed <= 20; ++seed) {
    SeededUser user(seed);
    for (int step = 0; step < 60; ++step) user.act();
    EXPECT_THAT(user.lost(), ::testing::IsEmpty()) << "seed " << seed;
    owed_count += user.owed_count();
  }
  EXPECT_GT(owed_count, 200U);
}

}  // namespace
}  // namespace orbitlab::app::ui
