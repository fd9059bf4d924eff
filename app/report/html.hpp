#pragma once

#include <string>
#include <string_view>

#include "core/image.hpp"

namespace orbitlab::app {

/// Any bytes as text, for an element or a quoted attribute.
std::string html_escaped(std::string_view text);

/// A `data:` address that holds the picture as a PNG.
std::string data_address(const Image& image);

}  // namespace orbitlab::app
