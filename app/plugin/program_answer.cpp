#include "plugin/program_answer.hpp"

#include <limits>

#include "core/helpers.hpp"
#include "core/json.hpp"

namespace orbitlab::app {
namespace {

/// Python's json.dumps writes these words where JSON has null.
std::string with_nulls(std::string_view line) {
  std::string text(line);
  for (const std::string_view word : {"NaN", "-Infinity", "Infinity"}) {
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos;) {
      text.replace(at, word.size(), "null");
    }
  }
  return text;
}

}  // namespace

ProgramAnswer ProgramAnswer::parse(std::string_view line) {
  const auto number_of = [](const Json& value) {
    return value.is_null() ? std::numeric_limits<double>::quiet_NaN() : value.get<double>();
  };
  const auto vector_of = [&](const Json& value) {
    if (value.size() != 3) throw Error(complaint(line));
    return glm::dvec3(number_of(value.at(0)), number_of(value.at(1)), number_of(value.at(2)));
  };
  try {
    const Json given = Json::parse(with_nulls(line));
    ProgramAnswer answer{.pose = {.eye = vector_of(given.at("eye")),
                                  .target = vector_of(given.at("target")),
                                  .up = vector_of(given.at("up"))}};
    if (given.contains("fov_deg")) answer.fov_deg = number_of(given["fov_deg"]);
    if (given.contains("moving")) answer.is_moving = given["moving"].get<bool>();
    return answer;
  } catch (const Json::exception&) {
    throw Error(complaint(line));
  }
}

std::string ProgramAnswer::complaint(std::string_view line) {
  return "answered " + in_quotes(trimmed(line)) +
         R"(, which is not JSON with three numbers in each of "eye", "target" and "up",)";
}

}  // namespace orbitlab::app
