// A shared library as a plug-in. Each camera, and each twin, has a host process to itself, so they
// share nothing even if the library keeps its camera in a singleton.
#include <fmt/format.h>

#include <atomic>
#include <cstring>
#include <random>

#include "core/helpers.hpp"
#include "orbitlab/detail/plugin_values.hpp"
#include "platform/files.hpp"
#include "platform/interrupts.hpp"
#include "plugin/breakdown.hpp"
#include "plugin/plugin_build.hpp"
#include "plugin/plugin_camera.hpp"
#include "plugin/plugin_process.hpp"

namespace orbitlab::app {
namespace {

/// A host that has loaded `bytes`, from a copy in `folder` that is gone again by then, or on
/// Windows when the host ends. Throws std::system_error if the copy cannot be written.
std::unique_ptr<PluginProcess> host_of(std::string_view bytes,
                                       const std::filesystem::path& folder) {
  struct Copy {
    std::filesystem::path path;
    ~Copy() {
      std::error_code ignored;
      std::filesystem::remove(path, ignored);
    }
  };
  std::random_device random;
  const Copy copy{folder / fmt::format("{}{:08x}{:08x}", library_copy_prefix, random(), random())};
  const platform::DeletedOnInterrupt guard(copy.path);
  if (std::fwrite(bytes.data(), 1, bytes.size(), platform::create_file(copy.path).get()) !=
      bytes.size()) {
    throw std::system_error(errno, std::generic_category());
  }
  auto host = std::make_unique<PluginProcess>(
      std::vector<std::string>{"library", std::filesystem::absolute(copy.path).string()});
  host->first_line();
  return host;
}

/// Hands on events and poses as they are, finite or not.
class LibraryCamera final : public PluginCamera, private PluginProcess::Reader {
 public:
  LibraryCamera(std::unique_ptr<PluginProcess> host, const Spec& defaults, bool is_twin,
                std::shared_ptr<std::atomic<bool>> has_reported_error)
      : PluginCamera(defaults),
        host_(std::move(host)),
        name_(defaults.name()),
        has_reported_error_(std::move(has_reported_error)) {
    host_->attach(*this, name_);
    if (!ask(HostCall::create, std::int32_t{is_twin ? 1 : 0})) {
      throw Error(name_ + " could not make a camera");
    }
    // Whatever its own defaults are, it starts as every Camera does.
    send_event(Event::resize(viewport()));
    on_world_changed(world());
  }

  [[nodiscard]] bool is_moving() const override {
    return !state().has_failed && state().status.is_moving != 0;
  }

  bool set_lens(const Lens& lens) override {
    return is_valid(lens) && ask(HostCall::set_lens,
                                 detail::to_abi(View{.pose = own_goal_view().pose, .lens = lens}));
  }

  [[nodiscard]] std::optional<Ball> ball() const override {
    const OrbitlabStatus& now = state().status;
    const Ball outline{.center_px = {now.ball_center_px[0], now.ball_center_px[1]},
                       .radii_px = {now.ball_radii_px[0], now.ball_radii_px[1]}};
    const double extent_px = glm::length(outline.center_px) + glm::length(outline.radii_px);
    if (now.has_ball == 0 || !std::isfinite(extent_px)) return std::nullopt;
    return outline;
  }

  [[nodiscard]] std::optional<double> basis_error() const override {
    const OrbitlabStatus& now = state().status;
    if (now.has_basis_error == 0 || !std::isfinite(now.basis_error)) return std::nullopt;
    return now.basis_error;
  }

 protected:
  [[nodiscard]] View own_view() const override { return detail::from_abi(state().view); }
  [[nodiscard]] View own_goal_view() const override { return detail::from_abi(state().goal_view); }

  [[nodiscard]] Capabilities own_capabilities() const override {
    const OrbitlabStatus& now = state().status;
    return {.pan = now.pans != 0,
            .zoom = now.zooms != 0,
            .pivot = now.follows_pivot != 0,
            .holds_roll = now.holds_roll != 0,
            .look = now.takes_look != 0,
            .roll = now.takes_roll != 0,
            .travel = now.takes_travel != 0,
            .translate = now.takes_translate != 0,
            .first_person = now.is_first_person != 0};
  }

  bool send_view(const View& view) override {
    return ask(HostCall::set_view, detail::to_abi(view));
  }

  void send_event(const Event& event) override {
    const MoveArgument place{event.position_px.x, event.position_px.y};
    if (event.kind == EventKind::move) {
      event.time_s ? tell(HostCall::timed_move, place, *event.time_s) : tell(HostCall::move, place);
    } else if (event.kind == EventKind::frame) {
      event.time_s ? tell(HostCall::timed_frame, *event.time_s) : tell(HostCall::frame);
    } else {
      tell(HostCall::event, detail::to_abi(event));
    }
  }

  void on_world_changed(const World& /*previous*/) override {
    const glm::dvec3& up = world().up;
    tell(HostCall::set_world, OrbitlabWorld{.size = sizeof(OrbitlabWorld),
                                            .up = {up.x, up.y, up.z},
                                            .scene_radius = world().scene_radius});
  }

  bool send_parameter(std::size_t index, double value) override {
    return ask(HostCall::set_parameter, ParameterArgument{.index = index, .value = value});
  }

 private:
  template <class... Values>
  void tell(const Values&... values) const {
    std::array<char, (sizeof(Values) + ...)> bytes{};
    char* end = bytes.data();
    ((std::memcpy(end, &values, sizeof(values)), end += sizeof(values)), ...);
    is_up_to_date_ = false;
    host_->send({bytes.data(), bytes.size()});
  }

  template <class... Values>
  bool ask(const Values&... values) const {
    ++owed_answers_;
    tell(values...);
    host_->wait_for_answers();
    is_up_to_date_ = true;
    return state_.is_done;
  }

  const HostReport& state() const {
    if (!is_up_to_date_) ask(HostCall::read);
    return state_;
  }

  bool take(std::string_view& output) override {
    const bool has_report = output.size() >= sizeof(HostReport);
    for (; output.size() >= sizeof(HostReport); output.remove_prefix(sizeof(HostReport))) {
      HostReport report;
      std::memcpy(&report, output.data(), sizeof(report));
      moment_ = report.moment;
      if (!report.is_answer) continue;
      state_ = report;
      --owed_answers_;
      // A camera that fails once is likely to fail at every frame, and in every probe.
      if (report.error[0] != '\0' && !has_reported_error_->exchange(true)) {
        fmt::print(stderr, "orbitlab: {} failed: {}\n", name_,
                   harmless_line(report.error.data(), longest_plugin_text));
      }
    }
    return has_report;
  }

  [[nodiscard]] std::size_t owed_answers() const override { return owed_answers_; }
  [[nodiscard]] PluginMoment moment() const override { return moment_; }

  std::unique_ptr<PluginProcess> host_;
  std::string name_;
  std::shared_ptr<std::atomic<bool>> has_reported_error_;
  HostReport state_;
  PluginMoment moment_;
  mutable std::size_t owed_answers_ = 0;
  mutable bool is_up_to_date_ = false;
};

class LibraryBuild final : public PluginBuild {
 public:
  LibraryBuild(std::string bytes, std::filesystem::path folder, PluginDescription description)
      : bytes_(std::move(bytes)),
        folder_(std::move(folder)),
        description_(std::move(description)) {}

  [[nodiscard]] const PluginDescription& description() const override { return description_; }

  std::unique_ptr<Camera> make_camera(bool is_twin) override {
    return std::make_unique<LibraryCamera>(host_of(bytes_, folder_), description_.defaults, is_twin,
                                           has_reported_error_);
  }

 private:
  std::string bytes_;
  std::filesystem::path folder_;
  PluginDescription description_;
  std::shared_ptr<std::atomic<bool>> has_reported_error_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace

std::shared_ptr<PluginBuild> open_library(const std::filesystem::path& path,
                                          const std::string& bytes) {
  std::optional<Error> refusal;
  std::error_code write_error;
  // The temporary folder may forbid running code, and only a copy beside the original finds the
  // libraries that it names by $ORIGIN.
  for (const bool is_beside : {false, true}) {
    try {
      const std::filesystem::path folder = is_beside ? std::filesystem::absolute(path).parent_path()
                                                     : std::filesystem::temp_directory_path();
      PluginDescription description =
          PluginDescription::parse(host_of(bytes, folder)->first_line());
      const auto build = std::make_shared<LibraryBuild>(bytes, folder, std::move(description));
      // So that a build which cannot make its cameras is refused now, and not later.
      std::ignore = build->make_camera(false);
      if (build->description().has_twin) std::ignore = build->make_camera(true);
      return build;
    } catch (const Error& error) {
      refusal = error;
    } catch (const std::system_error& error) {
      write_error = error.code();
    }
  }
  if (refusal) throw Error(*refusal);
  throw std::system_error(write_error, "cannot make a copy to load");
}

}  // namespace orbitlab::app
