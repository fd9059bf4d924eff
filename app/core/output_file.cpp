#include "core/output_file.hpp"

#include <fmt/format.h>

#include <random>

#include "core/errors.hpp"

namespace orbitlab::app {

namespace fs = std::filesystem;

OutputFile::OutputFile(const fs::path& path, OutputKind kind) : path_(path), kind_(kind) {
  if (path.empty()) fail(std::make_error_code(std::errc::no_such_file_or_directory));
  std::fflush(stdout);  // The path may be /dev/stdout, and what was printed before comes first.
  try {
    file_ = platform::open_stream(path);
    if (file_) return;
    refuse_harmful_output(path, kind);
    const fs::path place = platform::end_of_links(path);
    draft_ = place.parent_path() / fmt::format(".orbitlab-{:08x}.tmp", std::random_device()());
    draft_guard_.emplace(draft_);
    file_ = platform::create_file(draft_, place);
  } catch (const std::system_error& error) {
    fail(error.code());
  }
}

OutputFile::~OutputFile() {
  if (is_in_place_) send_pending();
  file_.reset();
  if (!draft_.empty()) fs::remove(draft_, failure_);
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t batch_bytes = 1U << 16U;
  pending_ += bytes;
  if (pending_.size() >= batch_bytes) flush();
}

void OutputFile::flush() {
  send_pending();
  if (failure_) fail(failure_);
}

void OutputFile::commit() {
  flush();
  try {
    if (is_in_place_ || !draft_.empty()) platform::sync_to_disk(file_);
    if (draft_.empty()) return;
    // More may have been read since the draft was begun.
    refuse_harmful_output(path_, kind_);
    platform::replace_file(draft_, platform::end_of_links(path_));
  } catch (const std::system_error& error) {
    fail(error.code());
  }
  draft_.clear();
  draft_guard_.reset();
  is_in_place_ = true;
}

void OutputFile::send_pending() noexcept {
  if (failure_ ||
      std::fwrite(pending_.data(), 1, pending_.size(), file_.get()) == pending_.size()) {
    sent_bytes_ += pending_.size();
  } else {
    failure_.assign(errno, std::generic_category());
    // A recording that fills the disk is cut back, so that it ends with a whole row.
    std::error_code ignored;
    if (is_in_place_) fs::resize_file(path_, sent_bytes_, ignored);
  }
  pending_.clear();
}

void OutputFile::fail(const std::error_code& reason) {
  failure_ = reason;
  throw MachineError(fmt::format("cannot write {}: {}", path_.string(), reason.message()));
}

void write_file(const fs::path& path, OutputKind kind, std::string_view bytes) {
  OutputFile file(path, kind);
  file.write(bytes);
  file.commit();
}

fs::path unused_path(const fs::path& folder, const std::string& stem, std::string_view extension) {
  for (int number = 1;; ++number) {
    fs::path path = folder / fmt::format("{}-{}{}", stem, number, extension);
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(path, ignored))) return path;
  }
}

}  // namespace orbitlab::app
