// Reading the JSON that `replay --json` prints and `--report` writes.
#pragma once

#include <gmock/gmock.h>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace orbitlab::testing {

using Report = nlohmann::json;

inline glm::dvec3 vector_in(const Report& camera, const char* key) {
  const Report& list = camera.at(key);
  return {list.at(0).get<double>(), list.at(1).get<double>(), list.at(2).get<double>()};
}

inline double number_in(const Report& camera, const char* key) {
  return camera.at(key).get<double>();
}

inline double distance_in(const Report& camera) {
  return glm::distance(vector_in(camera, "eye"), vector_in(camera, "target"));
}

inline Words specs_in(const Report& report) {
  Words specs;
  for (const Report& camera : report.at("cameras")) specs.push_back(camera.at("spec"));
  return specs;
}

inline Report replayed(Words arguments) {
  arguments.insert(arguments.begin(), {"replay", "--json"});
  const Outcome outcome = orbitlab(arguments);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  return Report::parse(outcome.out);
}

}  // namespace orbitlab::testing
