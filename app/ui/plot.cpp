#include "ui/plot.hpp"

#include <fmt/format.h>
#include <implot.h>

#include "lab/wording.hpp"
#include "ui/widgets.hpp"

namespace orbitlab::ui {
namespace {

/// In plot coordinates: decades on a log axis.
struct PlotAxis {
  double min = 0;
  double max = 1;
  std::vector<double> ticks{};
  std::vector<std::string> labels{};

  void set_up(ImAxis axis) const {
    std::vector<const char*> texts;
    texts.reserve(labels.size());
    for (const std::string& text : labels) texts.push_back(text.c_str());
    ImPlot::SetupAxis(axis, nullptr, ImPlotAxisFlags_NoTickMarks | ImPlotAxisFlags_NoHighlight);
    ImPlot::SetupAxisLimits(axis, min, max, ImPlotCond_Always);
    ImPlot::SetupAxisTicks(axis, ticks.data(), static_cast<int>(ticks.size()), texts.data());
  }

  template <class Text>
  void add_ticks(double step, const Text& text_of) {
    for (auto i = static_cast<int>(std::ceil(min / step)); i * step <= max; ++i) {
      ticks.push_back(i * step);
      labels.push_back(text_of(i * step));
    }
  }
};

/// 1, 2 or 5 times a power of ten.
double round_step(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (decade * factor >= least) return decade * factor;
  }
  return decade * 10;
}

std::string short_count_text(double count) {
  if (count >= 1e6) return fmt::format("{:g}M", count / 1e6);
  return count >= 1e3 ? fmt::format("{:g}k", count / 1e3) : fmt::format("{:g}", count);
}

PlotAxis events_axis(const Workbench& bench, PlotScale scale, float width) {
  const double tick_count = std::max(width / px(62), 2.0F);
  // Room for half of the last label.
  const double margin = 1 + px(18) / std::max(width - px(50), px(50));
  double most = 100;
  for (const lab::CameraStatus& camera : bench.cameras)
    most = std::max(most, camera.samples.back().events);
  if (const lab::FastForward* run = bench.session.fast_forward())
    most = static_cast<double>(run->total_events());
  PlotAxis axis{.max = scale == PlotScale::log_log ? std::log10(most) : most};
  if (scale == PlotScale::log_log) {
    axis.add_ticks(std::ceil(axis.max / tick_count),
                   [](double x) { return short_count_text(std::pow(10, x)); });
  } else {
    axis.add_ticks(round_step(most / tick_count), short_count_text);
  }
  axis.max *= margin;
  return axis;
}

PlotAxis linear_axis(const Workbench& bench, const PlotKind& kind, double tick_count) {
  PlotAxis axis{.min = -5, .max = 5};
  for (const lab::CameraStatus& camera : bench.cameras) {
    for (const lab::Sample& sample : camera.samples) {
      // fmin and fmax pass over NaN.
      axis.min = std::fmin(axis.min, sample.*kind.value_deg * 1.1);
      axis.max = std::fmax(axis.max, sample.*kind.value_deg * 1.1);
    }
  }
  const double least = (axis.max - axis.min) / tick_count;
  axis.add_ticks(least > 20 ? 45 * std::exp2(std::ceil(std::log2(std::max(least / 45, 1.0))))
                            : round_step(least),
                 [](double y) { return fmt::format("{:g}°", y); });
  return axis;
}

/// From a little below the lowest camera's peak to above the highest's.
PlotAxis log_axis(const Workbench& bench, const PlotKind& kind, double tick_count) {
  constexpr double noise_deg = 1e-13;  // What working out the metric in double can add.
  std::vector<double> peaks;
  for (const lab::CameraStatus& camera : bench.cameras) {
    double peak_deg = 0;
    for (const lab::Sample& sample : camera.samples)
      peak_deg = std::fmax(peak_deg, std::abs(sample.*kind.value_deg));
    if (peak_deg > noise_deg) peaks.push_back(std::log10(peak_deg));
  }
  if (peaks.empty()) peaks.push_back(-4.5);
  const double below = kind.scale == PlotScale::log_log ? 3 : 2;
  PlotAxis axis{.min = std::floor(std::ranges::min(peaks)) - below - 0.1,
                .max = std::ceil(std::ranges::max(peaks)) + 0.1};
  axis.add_ticks(std::ceil((axis.max - axis.min) / tick_count), [](double y) {
    return y >= -2 ? fmt::format("{:g}°", std::pow(10, y)) : fmt::format("1e{:g}°", y);
  });
  return axis;
}

/// About a point to every other pixel, so that a full plot costs no more than a short one.
std::vector<ImVec2> line_of(const lab::CameraStatus& camera, const PlotKind& kind,
                            const PlotAxis& x_axis, const PlotAxis& y_axis, float width) {
  const double least_gap = x_axis.max * 2 * px(1) / width;
  std::vector<ImVec2> line;
  for (const lab::Sample& sample : camera.samples) {
    const double x =
        kind.scale == PlotScale::log_log ? std::log10(std::max(sample.events, 1.0)) : sample.events;
    if (!line.empty() && x - line.back().x < least_gap && &sample != &camera.samples.back())
      continue;
    double y = sample.*kind.value_deg;
    if (kind.scale != PlotScale::linear && !std::isnan(y))
      y = std::max(std::log10(std::abs(y)), y_axis.min + 0.1);
    const bool wraps =
        kind.scale == PlotScale::linear && !line.empty() && std::abs(y - line.back().y) > 180;
    if (wraps) line.push_back(to_imgui({x, std::numeric_limits<double>::quiet_NaN()}));
    line.push_back(to_imgui({x, y}));
  }
  return line;
}

bool is_level_throughout(const lab::CameraStatus& camera) {
  return std::ranges::none_of(
      camera.samples, [](const lab::Sample& sample) { return std::abs(sample.roll_deg) > 0.1; });
}

void plot_line(const std::vector<ImVec2>& line, ImU32 color, float weight) {
  ImPlot::SetNextLineStyle(as_floats(color), weight * ImGui::GetStyle().FontScaleDpi);
  ImPlot::PlotLine("##line", &line.front().x, &line.front().y, static_cast<int>(line.size()), 0, 0,
                   sizeof(ImVec2));
}

void plot_growth(const lab::CameraStatus& camera) {
  const std::optional<lab::Growth> growth = lab::fit_growth(camera.samples);
  if (!growth) return;
  const auto point_at = [&](double events) {
    return to_imgui({std::log10(events),
                     std::log10(growth->factor_deg) + growth->exponent * std::log10(events)});
  };
  plot_line({point_at(growth->first_events), point_at(growth->last_events)},
            with_alpha(camera_color(camera.color_index), 0.45F), 4);
}

void show_values_under_pointer(const Workbench& bench, const PlotKind& kind) {
  if (!ImGui::IsMouseHoveringRect(ImPlot::GetPlotPos(),
                                  ImPlot::GetPlotPos() + ImPlot::GetPlotSize()) ||
      !ImGui::IsWindowHovered() || !ImGui::BeginTooltip()) {
    return;
  }
  const double x = std::max(ImPlot::GetPlotMousePos().x, 0.0);
  const double events = kind.scale == PlotScale::log_log ? std::pow(10, x) : x;
  label("After " + lab::count_text(static_cast<std::uint64_t>(events)) + " events", color::dim);
  for (std::size_t i = 0; i < bench.cameras.size(); ++i) {
    const std::vector<lab::Sample>& samples = bench.cameras[i].samples;
    const auto found = std::ranges::lower_bound(samples, events, {}, &lab::Sample::events);
    const double value_deg = (found == samples.end() ? samples.back() : *found).*kind.value_deg;
    camera_label(
        bench.name_of(i) + "  " + (std::isnan(value_deg) ? "–" : lab::angle_text(value_deg)),
        bench.cameras[i].color_index, px(400));
  }
  ImGui::EndTooltip();
}

}  // namespace

void draw_plot(const Workbench& bench, const PlotKind& kind, float width) {
  ImGui::BeginChild(kind.title, {width, 0}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  caption(kind.title);
  ImGui::PopStyleVar();
  tip(kind.help);
  {
    const Font font(Font::Weight::regular, small_size);
    const double rows = std::max(ImGui::GetContentRegionAvail().y / px(30), 2.0F);
    const PlotAxis x_axis = events_axis(bench, kind.scale, width);
    const PlotAxis y_axis = kind.scale == PlotScale::linear ? linear_axis(bench, kind, rows)
                                                            : log_axis(bench, kind, rows);
    if (ImPlot::BeginPlot("##plot", {-1, -1}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs)) {
      x_axis.set_up(ImAxis_X1);
      y_axis.set_up(ImAxis_Y1);
      bool has_wide_line = false;
      for (const lab::CameraStatus& camera : bench.cameras) {
        if (kind.scale == PlotScale::log_log) plot_growth(camera);
        // Level cameras lie on top of each other. If the first is wider, it shows round the others.
        const bool is_wide =
            kind.scale == PlotScale::linear && !has_wide_line && is_level_throughout(camera);
        has_wide_line |= is_wide;
        const float weight = is_wide ? 4.5F : (kind.scale == PlotScale::linear ? 2 : 1.3F);
        plot_line(line_of(camera, kind, x_axis, y_axis, width), camera_color(camera.color_index),
                  weight);
      }
      show_values_under_pointer(bench, kind);
      ImPlot::EndPlot();
    }
  }
  ImGui::EndChild();
}

}  // namespace orbitlab::ui
