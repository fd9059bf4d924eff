// Drives a copied snippet's camera in a program of its own, and the catalog's in the test.
#pragma once

#include <orbitlab/camera.hpp>

namespace orbitlab::testing {

/// Every digit of the eye, the target and the screen's up, on one line.
inline std::string pose_line(const Pose& pose) {
  return detail::vector_text(pose.eye) + " " + detail::vector_text(pose.target) + " " +
         detail::vector_text(basis_of(pose).up) + "\n";
}

/// `trace` has a header, and then rows of time,event,x,y,amount. Gives the view after each row,
/// and the goal at the end.
inline std::string drive(Camera& camera, std::string_view trace) {
  std::string lines;
  const std::vector<std::string_view> rows = detail::split(detail::trimmed(trace), '\n');
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const std::vector<std::string_view> cells = detail::split(rows[i], ',');
    const auto number = [&](std::size_t k) { return detail::parse_number(cells[k]).value_or(0); };
    const glm::dvec2 at_px(number(2), number(3));
    Event event = Event::frame();
    if (cells[1] == "rotate") event = Event::press(DragKind::rotate, at_px);
    if (cells[1] == "pan") event = Event::press(DragKind::pan, at_px);
    if (cells[1] == "move") event = Event::move(at_px);
    if (cells[1] == "release") event = Event::release();
    if (cells[1] == "wheel") event = Event::wheel(at_px, number(4));
    camera.handle(event.at(number(0)));
    lines += to_text({.view = camera.view(), .world = camera.world()}) + "\n";
  }
  return lines + pose_line(camera.goal_view().pose);
}

}  // namespace orbitlab::testing
