#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace orbitlab::app::ui {

/// Something that one click would do about the scene on show. It stays until it is answered.
struct Offer {
  std::string text{};
  std::string button{};
  std::string help{};
  std::string refusal{};  ///< The name of the button that declines.
  std::function<void()> accept{};
};

/// Short messages that show for a while, and offers.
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
  /// Replaces an offer with the same button.
  void offer(Offer offer);
  /// The latest one. Null if there is none.
  [[nodiscard]] const Offer* open_offer() const {
    return offers_.empty() ? nullptr : &offers_.back();
  }
  void answer_offer(bool accepts);
  void withdraw_offers() { offers_.clear(); }

  void expire();
  void clear() { shown_.clear(); }
  /// Whether any has come or gone since the last call.
  bool take_news() { return std::exchange(has_news_, false); }

 private:
  void add(std::string text, bool is_warning);

  std::deque<Notice> shown_;
  std::vector<Offer> offers_;
  bool has_news_ = false;
};

}  // namespace orbitlab::app::ui
