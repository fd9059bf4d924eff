// `NAME@30hz` is the camera NAME in a program that draws at that rate, whatever frames it is sent.
// It lets one drag show several frame rates side by side.
#pragma once

#include "lab/camera_shelf.hpp"

namespace orbitlab::lab {

/// Like Registry::parse, and puts a paced camera on the shelf when one is first named.
Spec parse_camera(CameraShelf& shelf, std::string_view spec_text);

/// Like CameraShelf::line_up.
std::vector<Spec> parse_cameras(CameraShelf& shelf, std::span<const std::string> spec_texts);

}  // namespace orbitlab::lab
