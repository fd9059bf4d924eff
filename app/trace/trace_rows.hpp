// How a Trace is stored: 8 bytes to a row, and at most 8 for each number that it has.
#pragma once

#include <deque>
#include <vector>

#include "trace/trace_format.hpp"

namespace orbitlab::app {

/// An event that needs only the usual columns.
struct PlainRow {
  std::uint8_t word_index = 0;  ///< Into `event_words`.
  std::optional<double> time_s{};
  glm::dvec2 position_px{0};
  double notches = 0;

  [[nodiscard]] Event event() const;
};

class TraceRows {
 public:
  static constexpr std::size_t most_rows = 25'000'000;
  /// The memory for all rows that are not plain.
  static constexpr std::size_t most_rare_bytes = std::size_t{256} << 20U;

  /// `pose` may be null. These throw Error past a limit.
  void add(const PlainRow& row, const Pose* pose, std::size_t line);
  void add(Action action, const Pose* pose, std::size_t line, std::size_t text_bytes);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Action action(std::size_t row) const;
  [[nodiscard]] std::size_t line(std::size_t row) const { return entry(row).line; }
  [[nodiscard]] std::optional<Pose> pose(std::size_t row) const;
  [[nodiscard]] bool has_frames() const { return has_frames_; }
  [[nodiscard]] bool is_log() const { return is_log_; }

 private:
  /// Few enough that a row finds its numbers in its block by 16 bits.
  static constexpr std::size_t block_rows = 4096;
  static constexpr std::uint8_t rare_word = 0xff;

  /// Its numbers are, where it has them: the pose, the time, x and y, the notches. For a rare row
  /// they are the pose and its place in `rare_`.
  struct Entry {
    std::uint32_t line = 0;
    std::uint16_t first_number = 0;
    std::uint8_t word_index = 0;
    bool has_time : 1 = false;
    bool has_pose : 1 = false;
    bool is_packed : 1 = false;  ///< x and y are small whole numbers, and share a slot.
  };
  /// A block's rows lie in one slab, and their numbers follow each other there.
  struct Slab {
    std::vector<Entry> entries;
    std::vector<double> numbers;
  };
  struct Block {
    std::size_t slab = 0;
    std::size_t first_entry = 0;
    std::size_t first_number = 0;
  };

  void add_block();
  Slab& begin_row(std::uint8_t word_index, const Pose* pose, std::size_t line);
  [[nodiscard]] const Entry& entry(std::size_t row) const {
    const Block& block = blocks_[row / block_rows];
    return slabs_[block.slab].entries[block.first_entry + row % block_rows];
  }
  [[nodiscard]] const double* numbers(std::size_t row) const {
    const Block& block = blocks_[row / block_rows];
    return slabs_[block.slab].numbers.data() + block.first_number + entry(row).first_number;
  }

  std::vector<Slab> slabs_;
  std::vector<Block> blocks_;
  std::deque<Action> rare_;
  std::size_t rare_bytes_ = 0;
  std::size_t size_ = 0;
  bool has_frames_ = false;
  bool is_log_ = false;
};

}  // namespace orbitlab::app
