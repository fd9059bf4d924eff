// The general helpers that the app shares with the library, which keeps them in `detail` so that
// they are promised to nobody. The app takes them from here, and nowhere else says `detail::`.
#pragma once

#include "orbitlab/measure/metrics.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {

// Angles and vectors.
using detail::is_finite, detail::largest_component, detail::perpendicular_to, detail::unit;
using detail::to_deg, detail::to_rad, detail::wrapped_rad;

// Text, and values to and from it.
using detail::edit_distance;
using detail::in_quotes, detail::joined, detail::lowercase, detail::split, detail::trimmed;
using detail::name_of, detail::number_text, detail::unknown_word_message, detail::vector_text;
using detail::parse_number, detail::parse_numbers, detail::parse_projection, detail::parse_vector;

// Events.
using detail::Clock, detail::is_degenerate, detail::is_view_command;

// The table of metrics, and a spec's precision.
using detail::float_bits, detail::precision_key, detail::precision_of;
using detail::metric_fields, detail::MetricField;

}  // namespace orbitlab::app
