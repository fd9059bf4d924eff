#include "trace/buttons.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/csv_reader.hpp"

namespace orbitlab::app {
namespace {

unsigned button_number(std::string_view cell, const char* column, const char* expected) {
  std::string text(without_blanks(cell));
  std::ranges::replace(text, ',', '.');
  const double number = parse_number(text).value_or(-1);
  if (number >= 0 && number < 1024 && number == std::trunc(number)) {
    return static_cast<unsigned>(number);
  }
  throw Error(fmt::format("{} is {}; write {}", column, in_quotes(cell), expected));
}

}  // namespace

std::optional<DragKind> drag_of_button(std::string_view cell) {
  constexpr std::array<std::string_view, 3> names{"left", "middle", "right"};
  constexpr std::array drags{DragKind::rotate, DragKind::zoom, DragKind::pan};
  const auto named = std::ranges::find(names, lowercase(without_blanks(cell)));
  const std::size_t number =
      named != names.end()
          ? static_cast<std::size_t>(named - names.begin())
          : button_number(cell, "button", "0 for left, 1 for middle or 2 for right");
  return number < drags.size() ? std::optional(drags[number]) : std::nullopt;
}

std::optional<DragKind> drag_of_held_buttons(std::string_view cell) {
  const unsigned held =
      button_number(cell, "buttons", "the sum of 1 for left, 2 for right and 4 for middle");
  if ((held & 1U) != 0) return DragKind::rotate;
  if ((held & 2U) != 0) return DragKind::pan;
  return (held & 4U) != 0 ? std::optional(DragKind::zoom) : std::nullopt;
}

}  // namespace orbitlab::app
