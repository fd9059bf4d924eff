#include "platform/interrupts.hpp"

#include <atomic>

#include "platform/windows/handle.hpp"

namespace orbitlab::app::platform {
namespace {

std::atomic<bool> has_stop_signal = false;

// Windows calls these on a thread of its own, the latest first. FALSE passes the event on, and at
// last it ends the program.

BOOL WINAPI clean_up_and_end(DWORD /*event*/) {
  DeletedOnInterrupt::delete_all([](const wchar_t* path) { DeleteFileW(path); });
  return FALSE;
}

BOOL WINAPI note_stop_signal(DWORD event) {
  const bool was_stopping = has_stop_signal.exchange(true);
  if (event != CTRL_CLOSE_EVENT) return was_stopping ? FALSE : TRUE;
  // The program ends as soon as this returns, or after five seconds, and it has settings to save.
  Sleep(/*milliseconds*/ 4500);
  return FALSE;
}

}  // namespace

void clean_up_on_interrupts() { SetConsoleCtrlHandler(clean_up_and_end, TRUE); }

void stop_gently_on_interrupts() { SetConsoleCtrlHandler(note_stop_signal, TRUE); }

bool is_stopping() { return has_stop_signal; }

}  // namespace orbitlab::app::platform
