// The glue of the SDL example, on synthetic events that go through SDL's own queue.
#include "../../cameras/examples/sdl_touch.hpp"

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

class SdlTouch : public ::testing::Test {
 protected:
  void SetUp() override {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    ASSERT_TRUE(SDL_Init(SDL_INIT_EVENTS)) << SDL_GetError();
  }
  void TearDown() override { SDL_Quit(); }

  /// SDL gives a finger's place as a share of the window, which here is 1000 × 500.
  void send(SDL_EventType type, SDL_FingerID finger, float x, float y) {
    SDL_Event event{};
    event.tfinger.type = type;
    event.tfinger.timestamp = now_ns += 10'000'000;
    event.tfinger.fingerID = finger;
    event.tfinger.x = x;
    event.tfinger.y = y;
    ASSERT_TRUE(SDL_PushEvent(&event)) << SDL_GetError();
    while (SDL_PollEvent(&event)) pass_touch(event, {1000, 500}, input);
  }

  std::unique_ptr<Camera> camera = exact("orbit:inertia=0.2", setup_in({1000, 500}));
  InputMapper input{*camera};
  Uint64 now_ns = 0;
};

TEST_F(SdlTouch, OneFingerRotatesAndCoastsByTheEventsOwnTimes) {
  send(SDL_EVENT_FINGER_DOWN, 1, 0.5F, 0.5F);
  send(SDL_EVENT_FINGER_MOTION, 1, 0.625F, 0.5F);
  EXPECT_NEAR(turn_deg(shown(*camera)), to_deg(125.0 / 300), 1e-9);
  send(SDL_EVENT_FINGER_UP, 1, 0.625F, 0.5F);
  input.frame(9);
  EXPECT_NEAR(turn_deg(shown(*camera)), to_deg(125.0 / 300) * (1 + 0.2 / 0.1), 1e-9);
}

TEST_F(SdlTouch, TwoFingersPinchAndTheOneThatRestsKeepsItsPoint) {
  const glm::dvec3 point = glm::dvec3(-250, 125, 0) * (visible_height(camera->view()) / 500);
  send(SDL_EVENT_FINGER_DOWN, 1, 0.25F, 0.25F);
  send(SDL_EVENT_FINGER_DOWN, 2, 0.5F, 0.5F);
  send(SDL_EVENT_FINGER_MOTION, 2, 0.75F, 0.75F);
  EXPECT_NEAR(distance_of(shown(*camera)), 2.5, 1e-9);
  EXPECT_TRUE(near_px(pixel(*camera, point), {250, 125}, 1e-9));
}

TEST_F(SdlTouch, ACancelledTouchDoesNotCoast) {
  send(SDL_EVENT_FINGER_DOWN, 1, 0.5F, 0.5F);
  send(SDL_EVENT_FINGER_MOTION, 1, 0.625F, 0.5F);
  send(SDL_EVENT_FINGER_CANCELED, 1, 0.625F, 0.5F);
  EXPECT_FALSE(input.is_dragging() || camera->is_moving());
}

}  // namespace
}  // namespace orbitlab::testing
