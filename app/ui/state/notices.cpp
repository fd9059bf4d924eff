#include "ui/state/notices.hpp"

#include <cstdio>

namespace orbitlab::app::ui {

void Notices::say(std::string text) { add(std::move(text), false); }

void Notices::warn(std::string text) {
  std::fprintf(stderr, "orbitlab: %s\n", text.c_str());
  add(std::move(text), true);
}

void Notices::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    warn(error.what());
  }
}

void Notices::offer(Offer offer) {
  std::erase_if(offers_, [&](const Offer& old) { return old.button == offer.button; });
  offers_.push_back(std::move(offer));
  has_news_ = true;
}

void Notices::answer_offer(bool accepts) {
  if (offers_.empty()) return;
  const Offer offer = std::move(offers_.back());
  offers_.pop_back();
  if (accepts) offer.accept();
}

void Notices::expire() {
  const auto now = std::chrono::steady_clock::now();
  has_news_ |= std::erase_if(shown_, [now](const Notice& notice) { return notice.end < now; }) > 0;
}

void Notices::add(std::string text, bool is_warning) {
  constexpr std::size_t most_shown = 3;
  // News is stale as soon as there is more; a warning stays until it has had time to be read.
  std::erase_if(shown_, [&](const Notice& old) { return !old.is_warning || old.text == text; });
  if (shown_.size() == most_shown) shown_.pop_front();
  has_news_ = true;
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(is_warning ? 14 : 6);
  shown_.push_back({.text = std::move(text), .is_warning = is_warning, .end = end});
}

}  // namespace orbitlab::app::ui
