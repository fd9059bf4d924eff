// The whole state of a camera, as one line of text for your own files:
//
//   const std::string text = orbitlab::to_text(camera.save());
//   camera.restore(orbitlab::parse_saved_view(text));
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "orbitlab/detail/text.hpp"
#include "orbitlab/error.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab {

/// The strategy that saved it carries on bit for bit from `numbers`. Any other takes the view.
struct SavedView {
  View view{};
  World world{};
  std::optional<glm::dvec3> pivot{};
  std::string strategy{};
  std::vector<double> numbers{};
  /// What `pan_limit` is measured from, if that is not the target.
  std::optional<glm::dvec3> pan_center{};

  bool operator==(const SavedView&) const = default;
};

namespace detail {

inline constexpr std::string_view saved_view_tag = "orbitlab-view";

inline std::string numbers_text(const std::vector<double>& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const double number : numbers) words.push_back(number_text(number));
  return joined(words, ",");
}

inline std::string vector_text(const glm::dvec3& v) { return numbers_text({v.x, v.y, v.z}); }

/// A `count` of 0 takes any number of them.
inline std::vector<double> parse_numbers(std::string_view text, std::size_t count) {
  std::vector<double> numbers;
  for (const std::string_view word : split(text, ',')) {
    const std::optional<double> number = parse_number(trimmed(word));
    if (!number || !std::isfinite(*number))
      throw_error(in_quotes(word) + " is not a finite number");
    numbers.push_back(*number);
  }
  if (count != 0 && numbers.size() != count) {
    throw_error("expected " + std::to_string(count) + " numbers, not " + in_quotes(text));
  }
  return numbers;
}

inline glm::dvec3 parse_vector(std::string_view text) {
  const std::vector<double> numbers = parse_numbers(text, 3);
  return {numbers[0], numbers[1], numbers[2]};
}

inline const char* name_of(Projection projection) {
  return projection == Projection::perspective ? "perspective" : "orthographic";
}

inline Projection parse_projection(std::string_view text) {
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    if (lowercase(text) == name_of(projection)) return projection;
  }
  throw_error(unknown_word_message("projection", text, {"perspective", "orthographic"}));
}

}  // namespace detail

inline std::string to_text(const SavedView& saved) {
  using detail::vector_text;
  const auto& [pose, lens] = saved.view;
  std::string text = std::string(detail::saved_view_tag) + " 1 eye=" + vector_text(pose.eye) +
                     " target=" + vector_text(pose.target) + " up=" + vector_text(pose.up) +
                     " fov_deg=" + detail::number_text(lens.fov_deg) +
                     " projection=" + detail::name_of(lens.projection) +
                     " world_up=" + vector_text(saved.world.up) +
                     " scene_radius=" + detail::number_text(saved.world.scene_radius);
  if (saved.pivot) text += " pivot=" + vector_text(*saved.pivot);
  if (saved.pan_center) text += " pan_center=" + vector_text(*saved.pan_center);
  if (!saved.numbers.empty()) {
    text += " strategy=" + saved.strategy + " numbers=" + detail::numbers_text(saved.numbers);
  }
  return text;
}

/// Throws Error if the text is damaged, or of a newer version. Unknown keys are passed over.
inline SavedView parse_saved_view(std::string_view text) {
  const std::vector<std::string_view> words = detail::split(detail::trimmed(text), ' ');
  if (words.size() < 2 || words[0] != detail::saved_view_tag) {
    detail::throw_error("a saved view begins with 'orbitlab-view 1', not " +
                        detail::in_quotes(text));
  }
  if (words[1] != "1") {
    detail::throw_error("the saved view has version " + detail::in_quotes(words[1]) +
                        ", and this orbitlab reads version 1");
  }
  const auto find = [&](const std::string& key) -> std::optional<std::string_view> {
    for (const std::string_view word : words) {
      if (word.starts_with(key + "=")) return word.substr(key.size() + 1);
    }
    return std::nullopt;
  };
  const auto require = [&](const std::string& key) {
    if (const auto value = find(key)) return *value;
    detail::throw_error("the saved view has no " + key);
  };
  SavedView saved;
  saved.view.pose = {.eye = detail::parse_vector(require("eye")),
                     .target = detail::parse_vector(require("target")),
                     .up = detail::parse_vector(require("up"))};
  saved.view.lens = {.fov_deg = detail::parse_numbers(require("fov_deg"), 1)[0],
                     .projection = detail::parse_projection(require("projection"))};
  saved.world = {.up = detail::parse_vector(require("world_up")),
                 .scene_radius = detail::parse_numbers(require("scene_radius"), 1)[0]};
  if (const auto pivot = find("pivot")) saved.pivot = detail::parse_vector(*pivot);
  if (const auto center = find("pan_center")) saved.pan_center = detail::parse_vector(*center);
  if (const auto numbers = find("numbers")) {
    saved.strategy = require("strategy");
    saved.numbers = detail::parse_numbers(*numbers, 0);
  }
  if (!is_valid(saved.view))
    detail::throw_error("the saved view's pose or field of view is not valid");
  if (!is_valid(saved.world))
    detail::throw_error("the saved view's world_up or scene_radius is not valid");
  return saved;
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
