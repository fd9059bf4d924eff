#pragma once

#include <glm/vec2.hpp>
#include <memory>

#include "core/image.hpp"

namespace orbitlab::app::render {

/// A picture on the GPU.
class RenderTarget {
 public:
  RenderTarget();
  RenderTarget(RenderTarget&&) noexcept;
  RenderTarget& operator=(RenderTarget&&) noexcept;
  ~RenderTarget();

  /// In framebuffer pixels, at least 1 x 1. Does nothing if that is its size already.
  /// Throws MachineError for more than the driver can hold.
  void resize(const glm::ivec2& size_px);
  [[nodiscard]] glm::ivec2 size_px() const;
  /// Makes it the framebuffer that is drawn to, over its whole size.
  void bind() const;
  /// Opaque, with the bottom row first.
  [[nodiscard]] unsigned texture() const;
  [[nodiscard]] Image read() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Makes the window the framebuffer that is drawn to.
void bind_window(const glm::ivec2& size_px);

}  // namespace orbitlab::app::render
