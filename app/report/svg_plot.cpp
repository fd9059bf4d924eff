#include "report/svg_plot.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"

namespace orbitlab::app {
namespace {

// The picture and its frame, in SVG units. y runs down.
constexpr glm::dvec2 plot_size{480, 250};
constexpr double plot_left = 52;
constexpr double plot_right = 462;
constexpr double plot_top = 10;
constexpr double plot_bottom = 212;
constexpr double zero_lane_height = 20;
constexpr double zero_lane_gap = 12;

/// Working out a metric in double can add this much, so anything smaller counts as zero.
constexpr double plotted_zero_deg = 1e-13;

/// Maps values to a coordinate of the picture. On a log axis the values are decades.
struct SvgAxis {
  double min = 0;
  double max = 1;
  double step = 1;  ///< Between its ticks.
  double min_at = 0;
  double max_at = 1;

  [[nodiscard]] double place(double value) const {
    return std::lerp(min_at, max_at, (value - min) / (max - min));
  }
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(min / step)); static_cast<double>(i) * step <= max; ++i) {
      values.push_back(static_cast<double>(i) * step);
    }
    return values;
  }
};

/// The least of 1, 2 or 5 times a power of ten that cuts `span` into five parts at most.
double tick_step_for(double span) {
  const double decade = std::pow(10, std::floor(std::log10(span / 5)));
  for (const double factor : {1, 2, 5}) {
    if (5 * factor * decade >= span) return factor * decade;
  }
  return 10 * decade;
}

SvgAxis axis_of_events(std::span<const CameraStatus> cameras) {
  double most = 10;
  for (const CameraStatus& camera : cameras) {
    for (const Sample& sample : camera.samples) most = std::max(most, sample.events);
  }
  return {.max = most, .step = tick_step_for(most), .min_at = plot_left, .max_at = plot_right};
}

SvgAxis axis_of_angles(std::span<const CameraStatus> cameras, double Sample::* angle_deg,
                       AngleScale scale) {
  const bool is_log = scale == AngleScale::log;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (const CameraStatus& camera : cameras) {
    for (const Sample& sample : camera.samples) {
      const double value = sample.*angle_deg;
      if (std::isnan(value) || (is_log && std::abs(value) < plotted_zero_deg)) continue;
      least = std::min(least, is_log ? std::log10(std::abs(value)) : value);
      most = std::max(most, is_log ? std::log10(std::abs(value)) : value);
    }
  }
  SvgAxis axis{.min_at = plot_bottom, .max_at = plot_top};
  if (is_log) {
    axis.min = least <= most ? std::floor(least) : -6;
    axis.max = least <= most ? std::floor(most) + 1 : -3;
    axis.step = std::ceil((axis.max - axis.min) / 6);
    axis.min_at -= zero_lane_height + zero_lane_gap;
  } else {
    axis.min = std::min(1.08 * least, -5.0);
    axis.max = std::max(1.08 * most, 5.0);
    axis.step = axis.max - axis.min > 250 ? 90 : tick_step_for(axis.max - axis.min);
  }
  return axis;
}

std::string svg_grid(const SvgAxis& x_axis, const SvgAxis& y_axis, AngleScale scale) {
  std::string svg;
  const auto add_y_label = [&](double y, const std::string& text) {
    svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">{}°</text>)", plot_left - 7,
                       y + 4, text);
  };
  for (const double events : x_axis.ticks()) {
    svg += fmt::format(
        R"(<path class="grid" d="M{0:.1f} {1}V{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4}</text>)",
        x_axis.place(events), plot_top, y_axis.min_at, plot_bottom + 16, short_count_text(events));
  }
  for (const double value : y_axis.ticks()) {
    svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", plot_left, y_axis.place(value),
                       plot_right);
    const bool is_tiny = scale == AngleScale::log && value < -2;
    add_y_label(y_axis.place(value),
                fmt::format("{}{:g}", is_tiny ? "1e" : "",
                            scale == AngleScale::linear || is_tiny ? value : std::pow(10, value)));
  }
  if (scale == AngleScale::log) {
    svg += fmt::format(R"(<rect class="lane" x="{}" y="{}" width="{}" height="{}"/>)", plot_left,
                       plot_bottom - zero_lane_height, plot_right - plot_left, zero_lane_height);
    add_y_label(plot_bottom - zero_lane_height / 2, "0");
  }
  return svg + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">pointer events</text>)",
                           (plot_left + plot_right) / 2, plot_size.y - 4);
}

/// The line breaks where the angle is undefined, wraps round, or enters or leaves the zero lane.
std::string svg_path_of(const CameraStatus& camera, double Sample::* angle_deg, AngleScale scale,
                        const SvgAxis& x_axis, const SvgAxis& y_axis, double zero_y) {
  const auto is_in_lane = [&](double value) {
    return scale == AngleScale::log && std::abs(value) < plotted_zero_deg;
  };
  std::string path;
  double before = NAN;
  for (const Sample& sample : camera.samples) {
    const double value = sample.*angle_deg;
    const bool joins = std::abs(value - before) <= 180 && is_in_lane(value) == is_in_lane(before);
    before = value;
    if (std::isnan(value)) continue;
    const double y =
        is_in_lane(value)
            ? zero_y
            : y_axis.place(scale == AngleScale::log ? std::log10(std::abs(value)) : value);
    // "h0" gives a lone point a length, so that it is drawn as a dot.
    path += fmt::format("{}{:.1f} {:.1f}{}", joins ? 'L' : 'M', x_axis.place(sample.events), y,
                        joins ? "" : "h0");
  }
  return path;
}

}  // namespace

std::string svg_plot(std::span<const CameraStatus> cameras, double Sample::* angle_deg,
                     AngleScale scale) {
  const SvgAxis x_axis = axis_of_events(cameras);
  const SvgAxis y_axis = axis_of_angles(cameras, angle_deg, scale);
  const auto is_flat = [&](const CameraStatus& camera) {
    return scale == AngleScale::linear &&
           std::ranges::none_of(
               camera.samples, [&](const Sample& each) { return std::abs(each.*angle_deg) > 0.1; });
  };
  auto flat_left = std::ranges::count_if(cameras, is_flat);
  std::string svg = fmt::format(R"(<svg viewBox="0 0 {} {}" role="img">{})", plot_size.x,
                                plot_size.y, svg_grid(x_axis, y_axis, scale));
  const double lane_spacing = zero_lane_height / static_cast<double>(cameras.size() + 1);
  double zero_y = plot_bottom - zero_lane_height;
  for (const CameraStatus& camera : cameras) {
    zero_y += lane_spacing;
    // Level cameras lie on top of each other, so each is drawn wider than the next.
    const double width =
        1.6 + (is_flat(camera) ? 2.4 * std::min(static_cast<double>(--flat_left), 3.0) : 0);
    svg +=
        fmt::format(R"(<path class="line {}" stroke-width="{:g}" d="{}"/>)", camera_classes(camera),
                    width, svg_path_of(camera, angle_deg, scale, x_axis, y_axis, zero_y));
  }
  return svg + "</svg>";
}

std::string camera_classes(const CameraStatus& camera) {
  constexpr std::size_t colors = 6;
  return fmt::format("c{}{}", camera.color_index % colors,
                     camera.color_index < colors ? "" : " dashed");
}

}  // namespace orbitlab::app
