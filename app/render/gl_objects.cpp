#include "render/gl_objects.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"

namespace orbitlab::app::render {
namespace {

template <GlKind Kind>
void attach_shader(GLuint program, std::string_view source) {
  const GlObject<Kind> shader;
  const char* text = source.data();  // NOLINT(bugprone-suspicious-stringview-data-usage): sized.
  const auto length = static_cast<GLint>(source.size());
  glShaderSource(shader.id(), 1, &text, &length);
  glCompileShader(shader.id());
  GLint compiled = 0;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == 0) {
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
    throw MachineError(fmt::format("the graphics driver refused a shader: {}", log.data()));
  }
  glAttachShader(program, shader.id());
}

}  // namespace

GLuint create_gl_object(GlKind kind) {
  GLuint id = 0;
  switch (kind) {
    case GlKind::buffer: glGenBuffers(1, &id); break;
    case GlKind::vertex_array: glGenVertexArrays(1, &id); break;
    case GlKind::texture: glGenTextures(1, &id); break;
    case GlKind::framebuffer: glGenFramebuffers(1, &id); break;
    case GlKind::program: return glCreateProgram();
    case GlKind::vertex_shader: return glCreateShader(GL_VERTEX_SHADER);
    case GlKind::fragment_shader: return glCreateShader(GL_FRAGMENT_SHADER);
  }
  return id;
}

void delete_gl_object(GlKind kind, GLuint id) {
  switch (kind) {
    case GlKind::buffer: glDeleteBuffers(1, &id); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &id); break;
    case GlKind::texture: glDeleteTextures(1, &id); break;
    case GlKind::framebuffer: glDeleteFramebuffers(1, &id); break;
    case GlKind::program: glDeleteProgram(id); break;
    case GlKind::vertex_shader:
    case GlKind::fragment_shader: glDeleteShader(id); break;
  }
}

Program::Program(std::string_view vertex_source, std::string_view fragment_source) {
  attach_shader<GlKind::vertex_shader>(program_.id(), vertex_source);
  attach_shader<GlKind::fragment_shader>(program_.id(), fragment_source);
  glLinkProgram(program_.id());
  GLint linked = 0;
  glGetProgramiv(program_.id(), GL_LINK_STATUS, &linked);
  if (linked == 0) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(program_.id(), log.size(), nullptr, log.data());
    throw MachineError(fmt::format("the graphics driver refused a program: {}", log.data()));
  }
}

GLint Program::location_of(const char* name) const {
  return glGetUniformLocation(program_.id(), name);
}

void Program::set_texture_unit(const char* name, int unit) const {
  glUniform1i(location_of(name), unit);
}

void Program::set(const char* name, float value) const { glUniform1f(location_of(name), value); }

void Program::set(const char* name, const glm::vec2& value) const {
  glUniform2f(location_of(name), value.x, value.y);
}

void Program::set(const char* name, const glm::vec3& value) const {
  glUniform3f(location_of(name), value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::mat3& value) const {
  glUniformMatrix3fv(location_of(name), 1, GL_FALSE, &value[0].x);
}

void Program::set(const char* name, const glm::mat4& value) const {
  glUniformMatrix4fv(location_of(name), 1, GL_FALSE, &value[0].x);
}

KeptFramebuffer::KeptFramebuffer() {
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawn_);
  glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &read_);
  glGetIntegerv(GL_VIEWPORT, viewport_.data());
}

KeptFramebuffer::~KeptFramebuffer() {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(drawn_));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(read_));
  glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
}

void attach_color(const Texture& texture, GLint format, const glm::ivec2& size_px, GLint filter) {
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glTexImage2D(GL_TEXTURE_2D, 0, format, size_px.x, size_px.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
}

void attach_depth(const Texture& depth, const glm::ivec2& size_px) {
  glBindTexture(GL_TEXTURE_2D, depth.id());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, size_px.x, size_px.y, 0, GL_DEPTH_COMPONENT,
               GL_UNSIGNED_INT, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.id(), 0);
}

void require_complete_framebuffer(const glm::ivec2& size_px) {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  refuse_picture_size(size_px);
}

void refuse_picture_size(const glm::ivec2& size_px) {
  glGetError();  // The exception reports it.
  throw MachineError(fmt::format("the graphics driver cannot make a picture of {} x {} pixels",
                                 size_px.x, size_px.y));
}

}  // namespace orbitlab::app::render
