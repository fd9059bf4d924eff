#include "compare/named_spec.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

std::string variant_label(const Spec& spec, std::span<const NamedSpec> cameras) {
  std::vector<std::string> differences;
  for (const Parameter& parameter : spec.parameters()) {
    const std::string& key = parameter.key;
    const auto differs = [&](const NamedSpec& other) {
      return other.name.empty() && other.spec.name() == spec.name() &&
             other.spec.find(key) != nullptr && other.spec.get(key) != spec.get(key);
    };
    if (std::ranges::any_of(cameras, differs)) {
      differences.push_back(key + "=" + spec.get_text(key));
    }
  }
  return differences.empty() ? spec.name() : spec.name() + ":" + joined(differences, ",");
}

}  // namespace

std::vector<std::string> labels_of(std::span<const NamedSpec> cameras) {
  std::vector<std::string> labels;
  for (const NamedSpec& camera : cameras) {
    const std::string plain =
        camera.name.empty() ? variant_label(camera.spec, cameras) : camera.name;
    std::string label = plain;
    for (int copy = 2; std::ranges::count(labels, label) > 0; ++copy) {
      label = fmt::format("{} ({})", plain, copy);
    }
    labels.push_back(std::move(label));
  }
  return labels;
}

std::string tidy_name(std::string_view text) {
  constexpr std::size_t longest_bytes = 200;
  std::string name(text);
  std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
  name = trimmed(name);
  if (name.size() > longest_bytes) {
    throw Error(fmt::format("a camera's name may be {} bytes long at most", longest_bytes));
  }
  return name;
}

Spec with_values_of(Spec spec, const Spec& source) {
  for (const Parameter& from : source.parameters()) {
    const Parameter* to = spec.find(from.key);
    const double value = source.get(from.key);
    // What the user never touched follows the new default.
    if (to == nullptr || value == from.default_value) continue;
    if (to->kind == from.kind && to->choices == from.choices && to->allows(value)) {
      spec.set(from.key, value);
    }
  }
  return spec;
}

}  // namespace orbitlab::app
