#include "compare/history.hpp"

#include <gtest/gtest.h>

namespace orbitlab::app {
namespace {

History history_of_power_law(double exponent, std::uint64_t last_event) {
  History history;
  for (std::uint64_t events = 0; events <= last_event; events += 1 + events / 5000) {
    const auto n = static_cast<double>(events);
    if (history.is_due(events))
      history.add({.events = n, .drift_deg = 1e-7 * std::pow(n, exponent)});
    EXPECT_LE(history.samples().size(), History::most_samples);
  }
  return history;
}

TEST(History, KeepsEveryDecadeOfALongRun) {
  const History history = history_of_power_law(1, 10'000'000'000);
  for (int decade = 0; decade < 10; ++decade) {
    const auto is_in_decade = [&](const Sample& sample) {
      return sample.events >= std::pow(10, decade) && sample.events < std::pow(10, decade + 1);
    };
    EXPECT_GE(std::ranges::count_if(history.samples(), is_in_decade), 9) << decade;
  }
}

TEST(Growth, FindsTheExponentOfAPowerLaw) {
  for (const double exponent : {0.5, 1.0}) {
    const auto growth = fit_growth(history_of_power_law(exponent, 10'000'000).samples());
    ASSERT_TRUE(growth);
    EXPECT_NEAR(growth->exponent, exponent, 1e-9);
    EXPECT_NEAR(growth->factor_deg, 1e-7, 1e-13);
  }
}

TEST(Growth, FindsABiasThatOvertakesARandomWalkLate) {
  // The two are equal at 100,000 events.
  std::vector<Sample> samples = history_of_power_law(0.5, 10'000'000).samples();
  for (Sample& sample : samples) sample.drift_deg *= std::max(1.0, std::sqrt(sample.events / 1e5));
  EXPECT_NEAR(fit_growth(samples)->exponent, 1, 1e-3);
  EXPECT_NEAR(fit_growth(samples)->first_events, 1e5, 5e3);
}

TEST(Growth, LeavesOutTheAnglesThatHaveSaturated) {
  std::vector<Sample> samples = history_of_power_law(2, 1'000'000).samples();
  for (Sample& sample : samples) sample.drift_deg = std::min(sample.drift_deg, 180.0);
  EXPECT_NEAR(fit_growth(samples)->exponent, 2, 1e-9);
}

TEST(Growth, NeedsADecadeOfDrift) {
  EXPECT_FALSE(fit_growth(history_of_power_law(1, 500).samples()));
  EXPECT_FALSE(fit_growth({{.events = 0}, {.events = 100}, {.events = 1e3}, {.events = 1e6}}));
}

}  // namespace
}  // namespace orbitlab::app
