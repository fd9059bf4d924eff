// How far a release coasts, however the toolkit bunches the moves and stamps their times.
#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

constexpr std::array<DragKind, 3> every_drag{DragKind::rotate, DragKind::pan, DragKind::zoom};

class Flick : public ::testing::TestWithParam<std::string> {
 protected:
  struct Polling {
    double rate_hz;
    double phase;       ///< Where the first poll falls, as a share of the time between two.
    bool merges_moves;  ///< Whether a poll gives only the last of its moves.
  };

  static std::unique_ptr<Camera> coaster() { return exact(with(GetParam(), "inertia=0.25")); }

  /// From one pose to another, in what the drag changes: degrees, world units or notches.
  static double way_between(const Pose& a, const Pose& b, DragKind kind) {
    if (kind == DragKind::rotate) return turn_deg(a, b);
    if (kind == DragKind::pan) return glm::length(a.target - b.target);
    return std::abs(std::log(distance_of(a) / distance_of(b)) / std::log(0.9));
  }

  static double coast_after(Camera& camera, DragKind kind, double release_s) {
    camera.handle(Event::release().at(release_s));
    const Pose released = shown(camera);
    camera.handle(Event::frame().at(release_s + 9));
    return way_between(shown(camera), released, kind);
  }

  /// A 125 Hz mouse is pressed at time 0, has gone `up_px(t)` upward at time t, and lets go at
  /// `end_s`. Each event is stamped when it is polled, 20 µs after the one before.
  static double polled_coast(DragKind kind, const std::function<double(double)>& up_px,
                             double end_s, const Polling& polling) {
    const auto camera = coaster();
    const auto poll_of = [&](double true_s) {
      return (std::ceil(true_s * polling.rate_hz - polling.phase) + polling.phase) /
             polling.rate_hz;
    };
    double stamp_s = poll_of(0);
    const auto stamp = [&](double true_s) {
      return stamp_s = std::max(poll_of(true_s), stamp_s + 2e-5);
    };
    camera->handle(Event::press(kind, middle_px).at(stamp_s));
    const int reports = static_cast<int>(std::lround(end_s * 125));
    for (int i = 1; i <= reports; ++i) {
      const double true_s = i / 125.0;
      if (polling.merges_moves && i < reports && poll_of((i + 1) / 125.0) == poll_of(true_s))
        continue;
      camera->handle(Event::move({400, 300 - up_px(true_s)}).at(stamp(true_s)));
    }
    return coast_after(*camera, kind, stamp(end_s));
  }

  /// That of the same hand with true times, which goes on for `inertia` at its last 0.1 s' speed.
  static double ideal_coast(DragKind kind, const std::function<double(double)>& up_px,
                            double end_s) {
    const auto camera = exact(GetParam());
    drag(*camera, {400, 300 - up_px(std::max(end_s - 0.1, 0.0))}, {400, 300 - up_px(end_s)}, kind);
    return way_between(shown(*camera), {}, kind) * 0.25 / 0.1;
  }

  static void expect_alike_at_any_rate(const std::function<double(double)>& up_px, double end_s,
                                       bool merges_moves) {
    for (const DragKind kind : every_drag) {
      std::vector<double> coasts{ideal_coast(kind, up_px, end_s)};
      for (const double rate_hz : {15, 30, 60, 144}) {
        for (const double phase : {0.03, 0.2, 0.45, 0.7, 0.9}) {
          coasts.push_back(polled_coast(kind, up_px, end_s, {rate_hz, phase, merges_moves}));
        }
      }
      EXPECT_LT(std::ranges::max(coasts), 1.25 * std::ranges::min(coasts))
          << ::testing::PrintToString(coasts);
    }
  }
};
INSTANTIATE_TEST_SUITE_P(All, Flick, ::testing::ValuesIn(navigated_specs()), test_name);

TEST_P(Flick, ATwitchOnReleaseDoesNotCoast) {
  for (const DragKind kind : every_drag) {
    for (const double earlier_px : {0, 80}) {
      const auto camera = coaster();
      camera->handle(Event::press(kind, middle_px - earlier_px).at(-0.05));
      camera->handle(Event::move(middle_px).at(0));
      const Pose at_rest = shown(*camera);
      for (int i = 0; i < 3; ++i) {
        camera->handle(Event::move(middle_px + (i + 1.0)).at(0.3 + 2e-5 * i));
      }
      EXPECT_EQ(coast_after(*camera, kind, 0.30006), 0);
      EXPECT_LT(turn_deg(shown(*camera), at_rest), 2.1);
    }
  }
}

TEST_P(Flick, AQuickClickThatSlipsDoesNotCoast) {
  for (const DragKind kind : every_drag) {
    const auto camera = coaster();
    camera->handle(Event::press(kind, middle_px).at(0));
    for (int i = 1; i <= 4; ++i) camera->handle(Event::move({400, 300 + i}).at(0.008 * i));
    EXPECT_EQ(coast_after(*camera, kind, 0.035), 0);
  }
}

TEST_P(Flick, ALongerJerkInOneBunchCoastsAsATenthOfASecondWould) {
  const auto camera = coaster();
  camera->handle(Event::press(DragKind::zoom, middle_px).at(0));
  for (int i = 1; i <= 20; ++i) camera->handle(Event::move({400, 300 - i}).at(0.3 + 2e-5 * i));
  EXPECT_NEAR(coast_after(*camera, DragKind::zoom, 0.3005), 20.0 / 40 / 0.1 * 0.25, 1e-9);
}

TEST_P(Flick, ASteadyHandCoastsAlikeAtAnyPollingRate) {
  for (const double end_s : {0.048, 0.12, 0.4}) {
    SCOPED_TRACE(end_s);
    expect_alike_at_any_rate([](double t) { return 250 * t; }, end_s, false);
  }
  expect_alike_at_any_rate([](double t) { return 250 * t; }, 0.4, true);
}

TEST_P(Flick, SoDoesOneThatSpeedsUpOrSlowsDown) {
  expect_alike_at_any_rate([](double t) { return 600 * t * t; }, 0.4, false);
  expect_alike_at_any_rate([](double t) { return 400 * t - 350 * t * t; }, 0.4, false);
}

TEST_P(Flick, SoDoesOneThatRestsAndThenFlicks) {
  for (const double flick_s : {0.048, 0.16}) {
    const auto coast_at = [&](double rate_hz) {
      const auto camera = coaster();
      camera->handle(Event::press(DragKind::zoom, middle_px).at(-1));
      double stamp_s = 0;
      for (int i = 1; i <= std::lround(flick_s * 125); ++i) {
        stamp_s = std::max(std::ceil(i / 125.0 * rate_hz) / rate_hz, stamp_s + 2e-5);
        camera->handle(Event::move({400, 300 - 4 * i}).at(stamp_s));
      }
      return coast_after(*camera, DragKind::zoom, stamp_s + 2e-5);
    };
    const double notches = 500 * std::min(flick_s, 0.1) / 40 / 0.1 * 0.25;
    for (const double rate_hz : {15, 30, 144}) {
      EXPECT_NEAR(coast_at(rate_hz), notches, 0.125 * notches) << flick_s << " " << rate_hz;
    }
  }
}

TEST_P(Flick, AFastMouseWithTrueTimesAndAVerySlowFrameRateAreMeasuredExactly) {
  for (const double rate_hz : {4, 1000, 8000}) {
    const auto camera = coaster();
    camera->handle(Event::press(DragKind::zoom, middle_px).at(0));
    for (int i = 1; i <= rate_hz; ++i) {
      camera->handle(Event::move({400, 300 - 200 * i / rate_hz}).at(i / rate_hz));
    }
    EXPECT_NEAR(coast_after(*camera, DragKind::zoom, 1), 200.0 / 40 * 0.25, 1e-6) << rate_hz;
  }
}

}  // namespace
}  // namespace orbitlab::testing
