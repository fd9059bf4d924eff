#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <utility>

namespace orbitlab::app::ui {

/// Short messages that show for a while.
class Notices {
 public:
  struct Notice {
    std::string text;
    bool is_warning = false;
    std::chrono::steady_clock::time_point end;
  };

  [[nodiscard]] const std::deque<Notice>& shown() const { return shown_; }

  void say(std::string text);
  /// Stays longer, and goes to stderr too.
  void warn(std::string text);
  /// The same for what has gone to stderr already.
  void repeat_warning(std::string text) { add(std::move(text), true); }
  /// Runs `work`, and turns what it throws into a warning.
  void attempt(const std::function<void()>& work);
  void expire();
  void clear() { shown_.clear(); }
  /// Whether any has come or gone since the last call.
  bool take_news() { return std::exchange(has_news_, false); }

 private:
  void add(std::string text, bool is_warning);

  std::deque<Notice> shown_;
  bool has_news_ = false;
};

}  // namespace orbitlab::app::ui
