// A map on a touch screen, with SDL3. One finger rotates; two pan and pinch. The mouse stands in
// for one finger. Escape prints the view and quits.
#include <SDL3/SDL_main.h>

#include <cstdio>
#include <orbitlab/strategies/orbit.hpp>

#include "sdl_touch.hpp"

namespace {

/// A grid on the ground, in short pieces so that those behind the eye can be left out.
void draw(SDL_Renderer* renderer, const orbitlab::Camera& camera) {
  SDL_SetRenderDrawColor(renderer, 26, 28, 33, 255);
  SDL_RenderClear(renderer);
  SDL_SetRenderDrawColor(renderer, 150, 170, 200, 255);
  const orbitlab::View view = camera.view();
  const auto line = [&](const glm::dvec3& from, const glm::dvec3& to) {
    const auto from_px = orbitlab::pixel_of(view, camera.viewport(), from);
    const auto to_px = orbitlab::pixel_of(view, camera.viewport(), to);
    if (!from_px || !to_px) return;
    const glm::vec4 ends_px(*from_px, *to_px);
    SDL_RenderLine(renderer, ends_px.x, ends_px.y, ends_px.z, ends_px.w);
  };
  for (int across = -5; across <= 5; ++across) {
    for (int along = -5; along < 5; ++along) {
      line({across, 0, along}, {across, 0, along + 1});
      line({along, 0, across}, {along + 1, 0, across});
    }
  }
  SDL_RenderPresent(renderer);
}

}  // namespace

int main(int /*argc*/, char** /*argv*/) {  // NOLINT(bugprone-exception-escape): options in range.
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  if (!SDL_Init(SDL_INIT_VIDEO) ||
      !SDL_CreateWindowAndRenderer("orbitlab with SDL3", 800, 600, SDL_WINDOW_RESIZABLE, &window,
                                   &renderer)) {
    std::fprintf(stderr, "%s\n", SDL_GetError());
    return 1;
  }
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "1");
  SDL_SetRenderVSync(renderer, 1);

  orbitlab::OrbitOptions options;
  options.pan_mode = orbitlab::PanMode::ground;
  options.floor = 0.1;
  options.pan_limit = 1;
  orbitlab::OrbitCamera<float> camera(options);
  camera.set_up({.view = {.pose = {.eye = {0, 6, 8}}}, .world = {.scene_radius = 5}});
  orbitlab::InputMapper input(camera);

  for (bool quits = false; !quits;) {
    glm::ivec2 size(0);
    SDL_GetWindowSize(window, &size.x, &size.y);
    input.resize({static_cast<double>(size.x), static_cast<double>(size.y)});
    input.frame(seconds_of(SDL_GetTicksNS()));
    draw(renderer, camera);
    if (!camera.is_moving()) SDL_WaitEvent(nullptr);
    for (SDL_Event event; SDL_PollEvent(&event);) {
      pass_touch(event, size, input);
      quits = quits || event.type == SDL_EVENT_QUIT ||
              (event.type == SDL_EVENT_KEY_DOWN && event.key.key == SDLK_ESCAPE);
    }
  }
  std::puts(orbitlab::to_text(camera.save()).c_str());
  SDL_Quit();
  return 0;
}
