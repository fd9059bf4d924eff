#pragma once

#include <cstdint>
#include <string_view>

#include "model/model.hpp"

namespace orbitlab::app {

/// PNG, JPEG or WebP, known by its content. Throws Error with the cause; for a picture that is too
/// large, before any room is made for it. The room is taken off `pixels_left`, even in vain.
TextureImage decoded_image(std::string_view bytes, std::uint64_t& pixels_left);

}  // namespace orbitlab::app
