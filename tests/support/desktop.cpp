#include "support/desktop.hpp"

#include <csignal>
#include <iterator>
#include <sstream>

#include "support/graphics.hpp"

namespace orbitlab::testing {
namespace {

std::filesystem::path desktop_tools() {
  return std::filesystem::path(software_gl().at("LD_LIBRARY_PATH")).parent_path();
}

Words words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

Outcome run_xdotool(const std::string& display, const std::string& words) {
  Words command = words_of(words);
  command.insert(command.begin(), desktop_tools() / "bin/xdotool");
  return run(command, {{"DISPLAY", display}});
}

}  // namespace

Desktop::Desktop(const std::string& size)
    : server_(
          {desktop_tools() / "bin/Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
           "-screen", "0", size + "x24", "-xkbdir", desktop_tools() / "share/xkeyboard-config-2"},
          software_gl()) {
  if (!eventually([this] { return server_.out().ends_with('\n'); })) {
    throw std::runtime_error("Xvfb did not start: " + server_.err());
  }
  display_ = ":" + words_of(server_.out()).front();
}

// Asked to stop, it takes its socket and its lock file away.
Desktop::~Desktop() { server_.stop(SIGTERM); }  // NOLINT(bugprone-exception-escape)

Environment Desktop::environment() const {
  Environment variables = software_gl();
  variables.insert({{"DISPLAY", display_}, {"WAYLAND_DISPLAY", ""}, {"XDG_SESSION_TYPE", ""}});
  return variables;
}

std::unique_ptr<Process> Desktop::open(const Words& command, Environment changes) {
  changes.merge(environment());
  auto program = std::make_unique<Process>(command, changes);
  Words windows;
  const bool is_up = eventually([&] {
    windows = words_of(
        run_xdotool(display_, "search --onlyvisible --pid " + std::to_string(program->pid())).out);
    return !windows.empty();
  });
  if (!is_up) throw std::runtime_error("no window opened: " + program->err());
  window_ = windows.front();
  xdotool("windowmove " + window_ + " 0 0 windowfocus --sync " + window_);
  return program;
}

void Desktop::set_keyboard_layout(const std::string& layout) const {
  const Scratch scratch;
  const std::string keymap = scratch.write("keymap", R"(xkb_keymap {
    xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
    xkb_compat { include "complete" }; xkb_symbols { include "pc+)" +
                                                         layout + R"(" }; };)");
  const Outcome outcome =
      run({desktop_tools() / "bin/xkbcomp", "-w", "0",
           "-I" + (desktop_tools() / "share/xkeyboard-config-2").string(), keymap, display_});
  if (outcome.code != 0) throw std::runtime_error("xkbcomp: " + outcome.err);
}

void Desktop::set_dots_per_inch(int dots) const {
  // What xrdb would do, which conda-forge lacks: a property of the root window.
  constexpr const char* script = R"(import ctypes as c, sys
x = c.CDLL(sys.argv[1])
x.XOpenDisplay.restype = c.c_void_p
display = c.c_void_p(x.XOpenDisplay(None))
text = sys.argv[2].encode()
resource_manager, string = c.c_long(23), c.c_long(31)
root = c.c_long(x.XDefaultRootWindow(display))
x.XChangeProperty(display, root, resource_manager, string, 8, 0, text, len(text))
x.XCloseDisplay(display))";
  const Outcome outcome =
      run({desktop_tools() / "bin/python", "-c", script, desktop_tools() / "lib/libX11.so.6",
           "Xft.dpi: " + std::to_string(dots) + "\n"},
          {{"DISPLAY", display_}});
  if (outcome.code != 0) throw std::runtime_error("cannot set Xft.dpi: " + outcome.err);
}

std::string Desktop::xdotool(const std::string& words) const {
  const Outcome outcome = run_xdotool(display_, words);
  if (outcome.code != 0) throw std::runtime_error("xdotool " + words + ": " + outcome.err);
  return outcome.out;
}

}  // namespace orbitlab::testing
