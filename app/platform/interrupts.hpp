// What happens on Ctrl+C, on a request to terminate, and when the terminal is closed.
#pragma once

#include <cstddef>
#include <filesystem>

namespace orbitlab::app::platform {

/// From now on an interrupt deletes the files of each DeletedOnInterrupt, and then ends the
/// program.
void clean_up_on_interrupts();

/// After that: from now on an interrupt only sets `is_stopping`. A second Ctrl+C ends the program.
void stop_gently_on_interrupts();
bool is_stopping();

/// Names a temporary file that must not outlive the program, for as long as this lives.
class DeletedOnInterrupt {
 public:
  explicit DeletedOnInterrupt(const std::filesystem::path& path);
  DeletedOnInterrupt(const DeletedOnInterrupt&) = delete;
  DeletedOnInterrupt& operator=(const DeletedOnInterrupt&) = delete;
  ~DeletedOnInterrupt();

  /// For the system's handler. It takes no lock and no memory.
  static void delete_all(void (*delete_file)(const std::filesystem::path::value_type*));

 private:
  std::size_t slot_ = 0;
};

}  // namespace orbitlab::app::platform
