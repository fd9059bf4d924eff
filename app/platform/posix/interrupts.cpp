#include "platform/interrupts.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace orbitlab::app::platform {
namespace {

std::atomic<bool> has_stop_signal = false;

void clean_up_and_end(int number) {
  DeletedOnInterrupt::delete_all([](const char* path) { ::unlink(path); });
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void note_stop_signal(int number) {
  has_stop_signal = true;
  if (number == SIGINT) std::signal(SIGINT, clean_up_and_end);
}

/// A signal that is ignored stays so: under nohup, the program is meant to outlive its terminal.
void handle_unless_ignored(int number, void (*handler)(int)) {
  if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
}

}  // namespace

void clean_up_on_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    handle_unless_ignored(number, clean_up_and_end);
  }
}

void stop_gently_on_interrupts() {
  std::signal(SIGINT, note_stop_signal);
  std::signal(SIGTERM, note_stop_signal);
  handle_unless_ignored(SIGHUP, note_stop_signal);
}

bool is_stopping() { return has_stop_signal; }

}  // namespace orbitlab::app::platform
