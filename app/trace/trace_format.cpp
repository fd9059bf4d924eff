#include "trace/trace_format.hpp"

#include <fmt/format.h>

#include <bit>
#include <span>

#include "core/helpers.hpp"
#include "core/percent_decoded.hpp"

namespace orbitlab::app {
namespace {

/// In the order of their enums.
constexpr std::array<std::string_view, 9> side_words{
    "front", "back", "left", "right", "top", "bottom", "isometric", "nearest", "isometric_left"};
constexpr std::array<std::string_view, 5> drag_words{"rotate", "pan", "zoom", "look", "roll"};

/// A saved view has spaces of its own, so it comes last.
constexpr std::string_view saved_state_key = "state=";

bool is_plain_zero(double value) { return std::bit_cast<std::uint64_t>(value) == 0; }

bool needs_point(EventKind kind) { return kind == EventKind::focus || kind == EventKind::fit; }

const char* vector_key(EventKind kind) { return kind == EventKind::travel ? "direction" : "by"; }
bool needs_vector(EventKind kind) {
  return kind == EventKind::travel || kind == EventKind::translate;
}

/// A name has to be one word of the details. As in a URL, every byte but a letter or a digit is
/// written as %xx.
std::string escaped_name(std::string_view name) {
  std::string word;
  for (const char byte : name) {
    const bool is_plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                          (byte >= '0' && byte <= '9');
    word +=
        is_plain ? std::string(1, byte) : fmt::format("%{:02x}", static_cast<unsigned char>(byte));
  }
  return word;
}

class DetailsWriter {
 public:
  void operator()(const Event& event) {
    const glm::dvec2& at = event.position_px;
    if (needs_vector(event.kind)) add(vector_key(event.kind), vector_text(event.vector));
    if (event.factor != 1) add_number("factor", event.factor, true);
    if (event.point || needs_point(event.kind)) {
      add("point", event.point ? vector_text(*event.point) : "none");
    }
    add_number("radius", event.radius, event.kind == EventKind::fit);
    if (event.kind == EventKind::axis_view || event.side != AxisView::front) {
      add("side", side_words[static_cast<std::size_t>(event.side)]);
    }
    add_number("transition_s", event.transition_s);
    if (event.is_limited) add("limited", "true");
    // The rest mean nothing for this kind, and are kept only so that the event reads back equal.
    if (event.kind != EventKind::press && event.drag != DragKind::rotate) {
      add("drag", drag_words[static_cast<std::size_t>(event.drag)]);
    }
    if (event.kind != EventKind::wheel) add_number("notches", event.notches);
    if (!has_position(event.kind)) {
      add_number("x", at.x);
      add_number("y", at.y);
    }
  }

  void operator()(const PoseChange& change) {
    if (change.lens) {
      add_number("fov_deg", change.lens->fov_deg, true);
      add("projection", name_of(change.lens->projection));
    }
    add_number("transition_s", change.transition_s);
  }

  void operator()(const CameraChange& change) {
    add_number("transition_s", change.transition_s);
    if (!change.name.empty()) add("name", escaped_name(change.name));
    if (change.inserts) add("insert", "true");
    if (change.state) add("state", to_text(*change.state));
  }

  void operator()(const CameraRemoval& /*removal*/) {}

  void operator()(const WorldChange& change) {
    add("up", vector_text(change.world.up));
    add_number("scene_radius", change.world.scene_radius, true);
  }

  std::string text;

 private:
  void add(std::string_view key, std::string_view value) {
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", key, value);
  }
  void add_number(std::string_view key, double value, bool always = false) {
    if (always || !is_plain_zero(value)) add(key, number_text(value));
  }
};

class DetailsReader {
 public:
  explicit DetailsReader(std::string_view text) : as_written_(text) {
    const std::size_t state_at = text.find(saved_state_key);
    if (state_at == 0 || (state_at != std::string_view::npos && text[state_at - 1] == ' ')) {
      state_ = text.substr(state_at + saved_state_key.size());
      text = text.substr(0, state_at);
    }
    words_ = lowercase(text);
    for (const std::string_view space : {"\t", "\xc2\xa0"}) {
      for (auto at = words_.find(space); at != std::string::npos; at = words_.find(space, at)) {
        words_.replace(at, space.size(), space.size(), ' ');
      }
    }
    for (const std::string_view word : split(words_, ' ')) {
      if (!word.empty()) pairs_.push_back(word);
    }
  }

  void operator()(Event& event) const {
    const EventKind kind = event.kind;
    if (const auto point = find("point", needs_point(kind)); point && *point != "none") {
      event.point = vector("point", *point);
    }
    if (needs_vector(kind)) event.vector = vector(vector_key(kind), *find(vector_key(kind), true));
    read("factor", event.factor);
    event.is_limited = find("limited") == "true";
    read("radius", event.radius, kind == EventKind::fit);
    if (const auto side = find("side", kind == EventKind::axis_view)) {
      event.side = static_cast<AxisView>(choice("side", *side, side_words));
    }
    read("transition_s", event.transition_s);
    if (const auto drag = find("drag"); drag && kind != EventKind::press) {
      event.drag = static_cast<DragKind>(choice("drag", *drag, drag_words));
    }
    if (kind != EventKind::wheel) read("notches", event.notches);
    if (!has_position(kind)) {
      read("x", event.position_px.x);
      read("y", event.position_px.y);
    }
  }

  void operator()(PoseChange& change) const {
    const auto projection = find("projection");
    if (projection || find("fov_deg")) {
      change.lens = Lens{};
      read("fov_deg", change.lens->fov_deg);
      if (projection) change.lens->projection = parse_projection(*projection);
    }
    read("transition_s", change.transition_s);
  }

  void operator()(CameraChange& change) const {
    read("transition_s", change.transition_s);
    if (const auto name = find("name")) {
      const auto place = static_cast<std::size_t>(name->data() - words_.data());
      change.name = percent_decoded(as_written_.substr(place, name->size()));
    }
    change.inserts = find("insert") == "true";
    if (state_) change.state = parse_saved_view(*state_);
  }

  void operator()(CameraRemoval& /*removal*/) const {}

  void operator()(WorldChange& change) const {
    change.world.up = vector("up", *find("up", true));
    read("scene_radius", change.world.scene_radius);
  }

 private:
  [[nodiscard]] std::optional<std::string_view> find(std::string_view key,
                                                     bool is_needed = false) const {
    for (const std::string_view pair : pairs_) {
      if (pair.starts_with(key) && pair.substr(key.size()).starts_with('=')) {
        return pair.substr(key.size() + 1);
      }
    }
    if (is_needed) throw Error(fmt::format("this row needs {}=... in its details column", key));
    return std::nullopt;
  }

  void read(std::string_view key, double& value, bool is_needed = false) const {
    if (const auto text = find(key, is_needed)) value = number(key, *text);
  }

  static double number(std::string_view key, std::string_view text) {
    if (const auto value = parse_number(text)) return *value;
    throw Error(fmt::format("{} has {}, which is not a number", key, in_quotes(text)));
  }

  static glm::dvec3 vector(std::string_view key, std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3) {
      throw Error(fmt::format("{} needs X,Y,Z, not {}", key, in_quotes(text)));
    }
    return {number(key, parts[0]), number(key, parts[1]), number(key, parts[2])};
  }

  static std::uint8_t choice(std::string_view key, std::string_view text,
                             std::span<const std::string_view> words) {
    const auto found = std::ranges::find(words, text);
    if (found != words.end()) return static_cast<std::uint8_t>(found - words.begin());
    throw Error(unknown_word_message(key, text, {words.begin(), words.end()}));
  }

  std::string_view as_written_;
  std::string words_;  ///< The same in lower case.
  std::vector<std::string_view> pairs_;
  std::optional<std::string_view> state_;
};

}  // namespace

std::vector<std::string> all_event_words() {
  std::vector<std::string> words;
  words.reserve(event_words.size() + browser_words.size());
  for (const EventWord& each : event_words) words.emplace_back(each.word);
  for (const auto each : {pose_word, camera_word, removal_word, world_word}) {
    words.emplace_back(each);
  }
  for (const EventWord& each : browser_words) words.emplace_back(each.word);
  return words;
}

std::string details_of(const Action& action) {
  DetailsWriter writer;
  std::visit(writer, action);
  return std::move(writer.text);
}

void apply_details(Action& action, std::string_view details) {
  std::visit(DetailsReader(details), action);
}

}  // namespace orbitlab::app
