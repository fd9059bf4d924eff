#include "ui/panels/plot.hpp"

#include <fmt/format.h>
#include <implot.h>

#include "compare/metric_text.hpp"
#include "ui/panels/log_scale.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

constexpr ImPlotAxisFlags axis_flags = ImPlotAxisFlags_NoTickMarks | ImPlotAxisFlags_NoHighlight;

void set_ticks(ImAxis axis, const std::vector<double>& values,
               const std::function<std::string(double)>& text_of) {
  std::vector<std::string> texts(values.size());
  std::vector<const char*> pointers(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    texts[i] = text_of(values[i]);
    pointers[i] = texts[i].c_str();
  }
  ImPlot::SetupAxisTicks(axis, values.data(), static_cast<int>(values.size()), pointers.data());
}

/// The multiples of 1, 2 or 5 times a power of ten, at least `least_step` apart.
std::vector<double> round_ticks(double min, double max, double least_step) {
  const double decade = std::pow(10, std::floor(std::log10(least_step)));
  const double ratio = least_step / decade;
  const double step = decade * (ratio <= 2 ? 2 : (ratio <= 5 ? 5 : 10));
  std::vector<double> ticks;
  for (auto i = std::lround(std::ceil(min / step)); static_cast<double>(i) * step <= max; ++i) {
    ticks.push_back(static_cast<double>(i) * step);
  }
  return ticks;
}

void set_up_events_axis(double most, bool is_log, float width) {
  const double tick_count = std::max(width / px(62), 2.0F);
  // Room for half of the last label.
  const double margin = 1 + px(18) / std::max(width - px(50), px(50));
  ImPlot::SetupAxis(ImAxis_X1, nullptr, axis_flags);
  if (!is_log) {
    ImPlot::SetupAxisLimits(ImAxis_X1, 0, most * margin, ImPlotCond_Always);
    return set_ticks(ImAxis_X1, round_ticks(0, most, most / tick_count), short_count_text);
  }
  ImPlot::SetupAxisScale(ImAxis_X1, ImPlotScale_Log10);
  ImPlot::SetupAxisLimits(ImAxis_X1, 1, std::pow(most, margin), ImPlotCond_Always);
  const double factor = std::pow(10, std::ceil(std::log10(most) / tick_count));
  std::vector<double> ticks{1};
  while (ticks.back() * factor <= most) ticks.push_back(ticks.back() * factor);
  set_ticks(ImAxis_X1, ticks, short_count_text);
}

void set_up_linear_axis(const ShownCameras& cameras, const PlotKind& kind, double tick_count) {
  double min = -5;
  double max = 5;
  for (const CameraStatus& camera : cameras.all) {
    for (const Sample& sample : camera.samples) {
      // fmin and fmax pass over NaN.
      min = std::fmin(min, kind.of(camera, sample) * 1.1);
      max = std::fmax(max, kind.of(camera, sample) * 1.1);
    }
  }
  ImPlot::SetupAxisLimits(ImAxis_Y1, min, max, ImPlotCond_Always);
  set_ticks(ImAxis_Y1, round_ticks(min, max, (max - min) / tick_count),
            [](double y) { return fmt::format("{:g}°", y); });
}

void set_up_log_axis(const LogScale& scale) {
  ImPlot::SetupAxisScale(ImAxis_Y1, ImPlotScale_Log10);
  const double margin = std::pow(scale.ticks[1] / scale.ticks[0], 0.25);
  ImPlot::SetupAxisLimits(ImAxis_Y1, scale.ticks.front() / margin, scale.ticks.back() * margin,
                          ImPlotCond_Always);
  set_ticks(ImAxis_Y1, scale.ticks, [&](double y) { return scale.label_of(y); });
}

/// About a point to every other pixel, so that a full plot costs no more than a short one.
std::vector<ImPlotPoint> line_of(const CameraStatus& camera, const PlotKind& kind,
                                 const LogScale& scale) {
  std::vector<ImPlotPoint> line;
  float last_x_px = -px(2);
  for (const Sample& sample : camera.samples) {
    const double x = std::max(sample.events, kind.scale == PlotScale::log_log ? 1.0 : 0.0);
    const float x_px = ImPlot::PlotToPixels(x, 1).x;
    if (x_px - last_x_px < px(2) && &sample != &camera.samples.back()) continue;
    last_x_px = x_px;
    const double y = kind.of(camera, sample);
    const bool is_linear = kind.scale == PlotScale::linear;
    if (is_linear && !line.empty() && std::abs(y - line.back().y) > 180) {
      line.emplace_back(x, std::numeric_limits<double>::quiet_NaN());
    }
    line.emplace_back(x, is_linear ? y : scale.height_of(y));
  }
  return line;
}

bool is_level_throughout(const CameraStatus& camera) {
  return std::ranges::none_of(camera.samples,
                              [](const Sample& sample) { return std::abs(sample.roll_deg) > 0.1; });
}

void plot_line(const std::vector<ImPlotPoint>& line, ImU32 color, float weight) {
  if (line.empty()) return;
  ImPlot::SetNextLineStyle(as_floats(color), weight * ImGui::GetStyle().FontScaleDpi);
  ImPlot::PlotLine("##line", &line.front().x, &line.front().y, static_cast<int>(line.size()), 0, 0,
                   sizeof(ImPlotPoint));
}

void plot_growth(const CameraStatus& camera) {
  const std::optional<Growth> growth = fit_growth(camera.samples);
  if (!growth) return;
  const auto point_at = [&](double events) {
    return ImPlotPoint(events, growth->factor_deg * std::pow(events, growth->exponent));
  };
  plot_line({point_at(growth->first_events), point_at(growth->last_events)},
            with_alpha(camera_color(camera.color_index), 0.45F), 4);
}

void show_values_under_pointer(const ShownCameras& cameras, const PlotKind& kind) {
  if (!ImGui::IsMouseHoveringRect(ImPlot::GetPlotPos(),
                                  ImPlot::GetPlotPos() + ImPlot::GetPlotSize()) ||
      !ImGui::IsWindowHovered() || !ImGui::BeginTooltip()) {
    return;
  }
  const double events = std::max(ImPlot::GetPlotMousePos().x, 0.0);
  label("After " + count_text(static_cast<std::uint64_t>(events)) + " events", color::dim);
  for (std::size_t i = 0; i < cameras.all.size(); ++i) {
    const std::vector<Sample>& samples = cameras.all[i].samples;
    const auto found = std::ranges::lower_bound(samples, events, {}, &Sample::events);
    const double value_deg =
        kind.of(cameras.all[i], found == samples.end() ? samples.back() : *found);
    camera_label(cameras.labels[i] + "  " + (std::isnan(value_deg) ? "–" : angle_text(value_deg)),
                 cameras.all[i].color_index, px(400));
  }
  ImGui::EndTooltip();
}

}  // namespace

void draw_plot(const ShownCameras& cameras, const PlotKind& kind, float width,
               double planned_events) {
  ImGui::BeginChild(
      kind.title, {width, 0}, 0,
      ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  caption(kind.title);
  ImGui::PopStyleVar();
  tip(kind.help);
  {
    const Font font(Font::Weight::regular, small_size);
    const double rows = std::max(ImGui::GetContentRegionAvail().y / px(28), 2.0F);
    double most_events = std::max(planned_events, 100.0);
    std::vector<double> peaks_deg;
    for (const CameraStatus& camera : cameras.all) {
      most_events = std::max(most_events, camera.samples.back().events);
      double& peak_deg = peaks_deg.emplace_back();
      for (const Sample& sample : camera.samples) {
        peak_deg = std::fmax(peak_deg, std::abs(kind.of(camera, sample)));
      }
    }
    const LogScale scale(peaks_deg, static_cast<int>(rows));
    if (ImPlot::BeginPlot("##plot", {-1, -1}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs)) {
      set_up_events_axis(most_events, kind.scale == PlotScale::log_log, width);
      ImPlot::SetupAxis(ImAxis_Y1, nullptr, axis_flags);
      if (kind.scale == PlotScale::linear) {
        set_up_linear_axis(cameras, kind, rows);
      } else {
        set_up_log_axis(scale);
      }
      bool has_wide_line = false;
      for (const CameraStatus& camera : cameras.all) {
        if (kind.scale == PlotScale::log_log && kind.value_deg == &Sample::drift_deg)
          plot_growth(camera);
        // Level cameras lie on top of each other. If the first is wider, it shows round the others.
        const bool is_wide =
            kind.scale == PlotScale::linear && !has_wide_line && is_level_throughout(camera);
        has_wide_line |= is_wide;
        const float weight = is_wide ? 4.5F : (kind.scale == PlotScale::linear ? 2 : 1.3F);
        plot_line(line_of(camera, kind, scale), camera_color(camera.color_index), weight);
      }
      show_values_under_pointer(cameras, kind);
      ImPlot::EndPlot();
    }
  }
  ImGui::EndChild();
}

}  // namespace orbitlab::app::ui
