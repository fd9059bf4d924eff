#include "orbitlab/catalog.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "target.hpp"

namespace orbitlab::fuzz {
namespace {

void check_camera(const Registry& registry, std::string_view bytes) {
  const Spec spec = registry.parse(bytes);
  require(read_back([&] { return registry.parse(spec.text()); }) == spec, "a camera reads back");
  const auto camera = read_back([&] { return registry.factory(spec).make(); });
  for (const DragKind kind : {DragKind::rotate, DragKind::pan, DragKind::zoom}) {
    for (const Event& event : {Event::press(kind, {400, 300}), Event::move({700, 20}),
                               Event::frame(), Event::release(), Event::frame()}) {
      camera->handle(event);
      require(is_valid(camera->view()), "any camera that can be named keeps a valid view");
    }
  }
}

void check_gesture(std::string_view bytes) {
  const Spec spec = parse_gesture(bytes);
  require(read_back([&] { return parse_gesture(spec.text()); }) == spec, "a gesture reads back");
  // A lap is tabulated, and a long one would only slow the search.
  if (spec.find("steps") != nullptr && spec.get("steps") > 1000) return;
  Gesture gesture(spec);
  for (int i = 0; i < 20; ++i) {
    const Event* event = gesture.next();
    require(event == nullptr || !detail::is_degenerate(*event), "a gesture's events are usable");
  }
}

}  // namespace

void check(std::string_view bytes) {
  static const Registry registry = catalog();
  try {
    check_camera(registry, bytes);
  } catch (const Error&) {
    check_gesture(bytes);
  }
}

}  // namespace orbitlab::fuzz
