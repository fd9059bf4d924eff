// OpenGL's objects as owning values. Each must go before the Context does.
#pragma once

#include <glad/glad.h>

#include <array>
#include <cstdint>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <string_view>
#include <utility>

namespace orbitlab::app::render {

enum class GlKind : std::uint8_t {
  buffer,
  vertex_array,
  texture,
  framebuffer,
  program,
  vertex_shader,
  fragment_shader,
};

GLuint create_gl_object(GlKind kind);
void delete_gl_object(GlKind kind, GLuint id);

template <GlKind Kind>
class GlObject {
 public:
  GlObject() : id_(create_gl_object(Kind)) {}
  GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~GlObject() {
    if (id_ != 0) delete_gl_object(Kind, id_);
  }

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  GLuint id_;
};

using Buffer = GlObject<GlKind::buffer>;
using VertexArray = GlObject<GlKind::vertex_array>;
using Texture = GlObject<GlKind::texture>;
using Framebuffer = GlObject<GlKind::framebuffer>;

class Program {
 public:
  /// Throws MachineError, with the driver's log.
  Program(std::string_view vertex_source, std::string_view fragment_source);

  void use() const { glUseProgram(program_.id()); }
  /// The program must be in use.
  void set_texture_unit(const char* name, int unit) const;
  void set(const char* name, float value) const;
  void set(const char* name, const glm::vec2& value) const;
  void set(const char* name, const glm::vec3& value) const;
  void set(const char* name, const glm::mat3& value) const;
  void set(const char* name, const glm::mat4& value) const;

 private:
  [[nodiscard]] GLint location_of(const char* name) const;

  GlObject<GlKind::program> program_;
};

/// Puts the bound framebuffers and the viewport back when it goes.
class KeptFramebuffer {
 public:
  KeptFramebuffer();
  KeptFramebuffer(const KeptFramebuffer&) = delete;
  KeptFramebuffer& operator=(const KeptFramebuffer&) = delete;
  ~KeptFramebuffer();

 private:
  GLint drawn_ = 0;
  GLint read_ = 0;
  std::array<GLint, 4> viewport_{};
};

/// Gives `texture` that size and makes it the colour of the bound framebuffer.
void attach_color(const Texture& texture, GLint format, const glm::ivec2& size_px, GLint filter);
/// Likewise for its depth.
void attach_depth(const Texture& depth, const glm::ivec2& size_px);
/// Throws MachineError if the bound framebuffer cannot be drawn to.
void require_complete_framebuffer(const glm::ivec2& size_px);
[[noreturn]] void refuse_picture_size(const glm::ivec2& size_px);

}  // namespace orbitlab::app::render
