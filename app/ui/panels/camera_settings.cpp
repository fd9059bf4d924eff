#include "ui/panels/camera_settings.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "widgets/parameter_control.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

void draw_parameter(CameraEditor& editor, Commands& commands, const Parameter& parameter,
                    std::string_view meaning = {}) {
  const double now = editor.shown().selected().spec.get(parameter.key);
  if (const std::optional<double> value = parameter_control(parameter, now, meaning)) {
    commands.later([&editor, parameter, value] { editor.set_parameter(parameter, *value); });
  }
}

void draw_speeds(CameraEditor& editor, Commands& commands) {
  const CameraStatus& camera = editor.shown().selected();
  const auto has_key = [&](std::string_view key) { return camera.spec.find(key) != nullptr; };
  if (std::ranges::none_of(speed_keys, has_key)) return;
  std::array<std::string, 3> meanings;
  if (const std::optional<Sensitivity> feel = editor.sensitivity()) {
    meanings = {fmt::format("{:.3g}°/px", feel->turn_deg_per_px),
                fmt::format("{:.2f} px/px", feel->pan_px_per_px),
                fmt::format("{:.0f}%/notch", 100 * feel->zoom_per_notch)};
  }
  const std::array<bool, 3> can_do{true, camera.capabilities.pan, camera.capabilities.zoom};
  for (std::size_t i = 0; i < speed_keys.size(); ++i) {
    if (!has_key(speed_keys[i])) continue;
    const Disabled disabled(!can_do[i]);
    draw_parameter(editor, commands, *camera.spec.find(speed_keys[i]), meanings[i]);
  }
}

/// A spec has a code for each number of bits. Here they are three choices and a slider.
void draw_precision(CameraEditor& editor, Commands& commands, const Parameter& codes) {
  const Spec& spec = editor.shown().selected().spec;
  const auto choose = [&](const std::string& code) {
    const double value = Spec(spec).set_text(codes.key, code).get(codes.key);
    commands.later([&editor, codes, value] { editor.set_parameter(codes, value); });
  };
  constexpr int half_bits = 11;
  const auto [is_double, bits] = precision_of(spec);
  const Parameter type{.key = codes.key,
                       .label = codes.label,
                       .help =
                           "The numbers that the camera stores. Fewer bits than a float's 24 "
                           "make rounding show sooner.",
                       .kind = ParameterKind::choice,
                       .choices = {"float", "double", "fewer bits"}};
  const std::array<std::string, 3> type_codes{"f32", "f64", fmt::format("b{}", half_bits)};
  if (const auto chosen = parameter_control(type, is_double ? 1 : (bits < float_bits ? 2 : 0))) {
    choose(type_codes.at(static_cast<std::size_t>(*chosen)));
  }
  if (bits == float_bits) return;
  const Parameter count{.key = "bits",
                        .label = "Bits",
                        .help = "Significant bits: 11 is half precision, and 8 is bfloat16.",
                        .unit = "bits",
                        .kind = ParameterKind::integer,
                        .default_value = half_bits,
                        .min = 8,
                        .max = float_bits - 1};
  if (const auto chosen = parameter_control(count, bits); chosen && std::isfinite(*chosen)) {
    choose(fmt::format("b{}", std::lround(std::clamp(*chosen, count.min, count.max))));
  }
  const Font font(Font::Weight::regular, small_size);
  if (swallows_slow_drags(spec)) paragraph(swallowed_drags_text, color::warning);
}

/// A floor is in world units, so its slider is centred on the scene's ground.
Parameter fitted_to(const Scene& scene, Parameter parameter) {
  if (parameter.key != "floor" || std::isfinite(parameter.default_value)) return parameter;
  const double reach = 2 * std::max(scene.sphere().radius, 1e-9);
  parameter.slider_min = scene.ground_height() - reach;
  parameter.slider_max = scene.ground_height() + reach;
  return parameter;
}

struct Subject {
  std::string name;
  std::vector<const Parameter*> parameters{};
};

/// The parameters other than the speeds and the precision, without those that have no effect now.
std::vector<Subject> subjects_of(const Spec& spec) {
  std::vector<Subject> subjects;
  for (const Parameter& parameter : spec.parameters()) {
    const std::string& key = parameter.key;
    if (key == precision_key || std::ranges::count(speed_keys, key) > 0 || !spec.has_effect(key))
      continue;
    auto subject = std::ranges::find(subjects, parameter.group, &Subject::name);
    if (subject == subjects.end()) subject = subjects.insert(subject, {parameter.group});
    subject->parameters.push_back(&parameter);
  }
  // Most people look for the first, and few need the last.
  std::ranges::stable_sort(subjects, {}, [](const Subject& each) {
    return each.name == "Pan and zoom" ? 0 : (each.name == "Numbers" ? 2 : 1);
  });
  return subjects;
}

std::ptrdiff_t changed_count(const Spec& spec, std::span<const Subject> subjects) {
  std::ptrdiff_t count = 0;
  for (const Subject& subject : subjects) {
    count += std::ranges::count_if(subject.parameters, [&](const Parameter* each) {
      return spec.get(each->key) != each->default_value;
    });
  }
  return count;
}

/// It says how many were changed, so that it hides no tuning while it is closed.
bool more_settings_fold(std::ptrdiff_t changed) {
  const std::string remark = changed == 0 ? "" : fmt::format(" ({} changed)", changed);
  ImGui::PushStyleColor(ImGuiCol_Text, color::dim);
  const bool is_open =
      ImGui::TreeNodeEx(("More settings" + remark + "###more").c_str(),
                        ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
  ImGui::PopStyleColor();
  name_control("More settings");
  tip("All else that this strategy lets you set.");
  return is_open;
}

/// Tabs, so that only one subject takes up room. Returns the one that is open.
const Subject& choose_subject(const Spec& spec, std::span<const Subject> subjects) {
  // By its name, so that the choice holds from one strategy to the next.
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID("open subject");
  const auto id_of = [](const Subject& each) {
    return static_cast<int>(ImHashStr(each.name.c_str()));
  };
  const auto found = std::ranges::find(subjects, storage.GetInt(key), id_of);
  const Subject& open = found == subjects.end() ? subjects.front() : *found;
  const Font font(Font::Weight::regular, small_size);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(3)});
  const float width = (ImGui::GetContentRegionAvail().x - 2 * px(2)) / 3;
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    if (i % 3 != 0) ImGui::SameLine(0, px(2));
    const bool is_tuned = changed_count(spec, subjects.subspan(i, 1)) > 0;
    if (choice_button(subjects[i].name.c_str(), is_tuned ? "Something here was changed." : "",
                      &subjects[i] == &open, width)) {
      storage.SetInt(key, id_of(subjects[i]));
    }
    if (!is_tuned) continue;
    const ImVec2 corner(ImGui::GetItemRectMax().x, ImGui::GetItemRectMin().y);
    ImGui::GetWindowDrawList()->AddCircleFilled(corner + ImVec2(-px(3), px(4)), px(2),
                                                color::warning);
  }
  ImGui::PopStyleVar();
  return open;
}

}  // namespace

void draw_camera_settings(CameraEditor& editor, const Scene& scene, Commands& commands) {
  draw_speeds(editor, commands);
  const Spec& spec = editor.shown().selected().spec;
  if (const Parameter* precision = spec.find(precision_key))
    draw_precision(editor, commands, *precision);
  std::vector<Subject> subjects = subjects_of(spec);
  const auto draw_all = [&](const Subject& subject) {
    for (const Parameter* parameter : subject.parameters)
      draw_parameter(editor, commands, fitted_to(scene, *parameter));
  };
  constexpr std::size_t few = 3;
  if (subjects.empty()) return;
  if (subjects.size() == 1 && subjects.front().parameters.size() <= few)
    return draw_all(subjects.front());
  // A plug-in may have other names for its speeds, and they are likely to come first.
  if (subjects.size() == 1 && spec.find(rotate_speed_key) == nullptr) {
    std::vector<const Parameter*>& rest = subjects.front().parameters;
    draw_all({.name = "", .parameters = {rest.begin(), rest.begin() + few}});
    rest.erase(rest.begin(), rest.begin() + few);
  }
  if (!more_settings_fold(changed_count(spec, subjects))) return;
  draw_all(subjects.size() == 1 ? subjects.front() : choose_subject(spec, subjects));
}

}  // namespace orbitlab::app::ui
