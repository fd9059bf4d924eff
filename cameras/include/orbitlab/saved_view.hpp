// The whole state of a camera, as one line of text for your own files:
//
//   const std::string text = orbitlab::to_text(camera.save());
//   camera.restore(orbitlab::parse_saved_view(text));
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <optional>
#include <string>
#include <vector>

#include "orbitlab/detail/value_text.hpp"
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

/// What it gives means nothing if `reader` has failed by then.
inline SavedView read_saved_view(std::string_view text, ValueReader& reader) {
  const std::vector<std::string_view> words = split(trimmed(text), ' ');
  if (words.size() < 2 || words[0] != saved_view_tag) {
    reader.fail("a saved view begins with 'orbitlab-view 1', not " + in_quotes(text));
  } else if (words[1] != "1") {
    reader.fail("the saved view has version " + in_quotes(words[1]) +
                ", and this orbitlab reads version 1");
  }
  const auto find = [&](const std::string& key) -> std::optional<std::string_view> {
    for (const std::string_view word : words) {
      if (word.starts_with(key + "=")) return word.substr(key.size() + 1);
    }
    return std::nullopt;
  };
  const auto require = [&](const std::string& key) {
    const std::optional<std::string_view> value = find(key);
    if (!value) reader.fail("the saved view has no " + key);
    return value.value_or("");
  };
  SavedView saved;
  saved.view.pose = {.eye = reader.vector(require("eye")),
                     .target = reader.vector(require("target")),
                     .up = reader.vector(require("up"))};
  saved.view.lens = {.fov_deg = reader.numbers(require("fov_deg"), 1)[0],
                     .projection = reader.projection(require("projection"))};
  saved.world = {.up = reader.vector(require("world_up")),
                 .scene_radius = reader.numbers(require("scene_radius"), 1)[0]};
  if (const auto pivot = find("pivot")) saved.pivot = reader.vector(*pivot);
  if (const auto center = find("pan_center")) saved.pan_center = reader.vector(*center);
  if (const auto numbers = find("numbers")) {
    saved.strategy = require("strategy");
    saved.numbers = reader.numbers(*numbers, 0);
  }
  if (!is_valid(saved.view)) reader.fail("the saved view's pose or field of view is not valid");
  if (!is_valid(saved.world)) reader.fail("the saved view's world_up or scene_radius is not valid");
  return saved;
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
  detail::ValueReader reader;
  return reader.checked(detail::read_saved_view(text, reader));
}

/// The same for a program without exceptions: it gives nothing, and the message in `cause`.
inline std::optional<SavedView> try_parse_saved_view(std::string_view text,
                                                     std::string* cause = nullptr) {
  detail::ValueReader reader;
  SavedView saved = detail::read_saved_view(text, reader);
  const std::optional<std::string>& failure = reader.cause();
  if (!failure) return saved;
  if (cause != nullptr) *cause = *failure;
  return std::nullopt;
}

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
