#include "cameras/driving.hpp"

#include "orbitlab/measure/gesture.hpp"

namespace orbitlab {

void PrintTo(const Pose& pose, std::ostream* out) {
  *out << "eye " << detail::vector_text(pose.eye) << " target " << detail::vector_text(pose.target)
       << " up " << detail::vector_text(pose.up);
}

void PrintTo(const View& view, std::ostream* out) { *out << to_text({.view = view}); }

namespace testing {

std::string with(const std::string& spec, const std::string& keys) {
  return spec + (spec.find(':') == std::string::npos ? ":" : ",") + keys;
}

std::unique_ptr<Camera> camera_of(const std::string& spec, const Setup& setup) {
  std::unique_ptr<Camera> camera = app::built_in_cameras().factory(spec).make();
  EXPECT_TRUE(camera->set_up(setup)) << spec;
  return camera;
}

MeasuredCamera measured_of(const std::string& spec, const Setup& setup) {
  return MeasuredCamera(app::built_in_cameras().factory(spec), setup);
}

std::unique_ptr<Camera> exact(const std::string& spec, const Setup& setup) {
  return camera_of(with(spec, "precision=f64"), setup);
}

Setup setup_at(const Pose& pose) { return {.view = {.pose = pose}}; }
Setup setup_in(const Viewport& viewport) { return {.viewport = viewport}; }

std::vector<std::string> navigated_specs() {
  return {"orbit", "trackball", "cartesian", "tumbler"};
}

std::vector<std::string> undamped_specs() {
  std::vector<std::string> specs = navigated_specs();
  specs.emplace_back("three-trackball:static_moving=true");
  return specs;
}

std::vector<std::string> catalog_names() {
  std::vector<std::string> names;
  for (const RegistryEntry& entry : app::built_in_cameras().entries())
    names.push_back(entry.name());
  return names;
}

std::string test_name(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param.substr(0, info.param.find(':'));
  std::ranges::replace(name, '-', '_');
  return name;
}

Metrics after_gesture(const std::string& spec, const std::string& gesture) {
  MeasuredCamera measured = measured_of(spec);
  Gesture(gesture).play([&](const Event& event) { measured.handle(event); });
  return measured.metrics();
}

void notches(Camera& camera, int count, const glm::dvec2& pointer_px) {
  for (int i = 0; i < std::abs(count); ++i) {
    camera.handle(Event::wheel(pointer_px, count < 0 ? -1 : 1));
    camera.handle(Event::frame());
  }
}

glm::dvec2 pixel(const Camera& camera, const glm::dvec3& point) {
  return pixel_of(camera.view(), camera.viewport(), point).value();
}

glm::dvec3 ground_under(const Camera& camera, const glm::dvec2& pixel_px) {
  const Ray ray = picking_ray(camera.view(), camera.viewport(), pixel_px);
  const glm::dvec3& up = camera.world().up;
  return ray.origin + ray.unit_direction * (glm::dot(shown(camera).target - ray.origin, up) /
                                            glm::dot(ray.unit_direction, up));
}

glm::dvec3 drawn_at(const glm::mat4& projection, const glm::mat4& view, const glm::dvec3& point) {
  const glm::dvec4 clip = projection * (view * glm::vec4(point, 1));
  return {(1 + clip.x / clip.w) * middle_px.x, (1 - clip.y / clip.w) * middle_px.y,
          clip.z / clip.w};
}

::testing::AssertionResult near(const glm::dvec3& a, const glm::dvec3& b, double tolerance) {
  if (detail::is_finite(a - b) && detail::largest_component(a - b) <= tolerance) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << detail::vector_text(a) << " is not within " << tolerance
                                       << " of " << detail::vector_text(b);
}

::testing::AssertionResult near_px(const glm::dvec2& a, const glm::dvec2& b, double tolerance_px) {
  return near({a, 0}, {b, 0}, tolerance_px);
}

::testing::AssertionResult alike(const Pose& a, const Pose& b, double tolerance) {
  if (auto eyes = near(a.eye, b.eye, tolerance); !eyes) return eyes << " (eye)";
  if (auto targets = near(a.target, b.target, tolerance); !targets) return targets << " (target)";
  return near(basis_of(a).up, basis_of(b).up, tolerance) << " (up)";
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace testing
}  // namespace orbitlab
