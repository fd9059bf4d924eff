#include "ui/panels/log_scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace orbitlab::app::ui {
namespace {

/// Less than this is what working out a metric in double can add, and counts as zero.
constexpr double noise_deg = 1e-13;

}  // namespace

LogScale::LogScale(std::span<const double> peaks_deg, int most_ticks) {
  std::vector<double> decades;
  for (const double peak_deg : peaks_deg) {
    if (peak_deg > noise_deg) decades.push_back(std::log10(peak_deg));
  }
  if (decades.empty()) decades.push_back(-4.5);
  const double top = std::ceil(std::ranges::max(decades));
  const double span = top - std::floor(std::ranges::min(decades)) + 2;
  const double step = std::ceil(span / std::max(most_ticks - 2, 1));
  for (auto i = static_cast<int>(std::ceil(span / step)); i >= 0; --i) {
    ticks.push_back(std::pow(10, top - i * step));
  }
  ticks.insert(ticks.begin(), ticks.front() / std::pow(10, 0.7 * step));
}

double LogScale::height_of(double angle_deg) const {
  return std::abs(angle_deg) <= noise_deg ? ticks[0] : std::max(std::abs(angle_deg), ticks[1]);
}

std::string LogScale::label_of(double tick) const {
  if (tick == ticks[0]) return "zero";
  const long decade = std::lround(std::log10(tick));
  return (tick == ticks[1] ? "≤" : "") +
         (decade >= -2 ? fmt::format("{:g}°", tick) : fmt::format("1e{}°", decade));
}

}  // namespace orbitlab::app::ui
