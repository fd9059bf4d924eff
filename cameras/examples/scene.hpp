// Stands for your own program: an OpenGL 3.3 window, and a cube. There is no camera code here.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <glad/glad.h>

#include <cstdio>
#include <cstdlib>
#include <glm/mat4x4.hpp>

inline GLFWwindow* open_window(int width, int height, const char* title, bool is_visible = true) {
  glfwSetErrorCallback([](int, const char* message) { std::fprintf(stderr, "%s\n", message); });
  if (glfwInit() == GLFW_FALSE) std::exit(EXIT_FAILURE);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_VISIBLE, is_visible ? GLFW_TRUE : GLFW_FALSE);
  GLFWwindow* window = glfwCreateWindow(width, height, title, nullptr, nullptr);
  if (window == nullptr) std::exit(EXIT_FAILURE);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress));
  return window;
}

/// From -1 to 1 on each axis: red on x, green on y, blue on z, and darker on the negative sides.
class Cube {
 public:
  Cube() {
    attach(GL_VERTEX_SHADER, R"(#version 330
      uniform mat4 world_to_clip;
      out vec2 across;
      flat out vec3 color;
      void main() {
        const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1),
                                       vec2(-1, -1), vec2(1, 1), vec2(-1, 1));
        int face = gl_VertexID / 6;
        float side = face < 3 ? 1.0 : -1.0;
        mat3 axes = mat3(1);
        vec3 normal = axes[face % 3];
        across = corners[gl_VertexID % 6];
        color = (0.3 + 0.6 * normal) * (0.8 + 0.2 * side);
        vec3 point = side * (normal + across.x * axes[(face + 1) % 3])
                   + across.y * axes[(face + 2) % 3];
        gl_Position = world_to_clip * vec4(point, 1);
      })");
    attach(GL_FRAGMENT_SHADER, R"(#version 330
      in vec2 across;
      flat in vec3 color;
      uniform float brightness;
      out vec4 pixel;
      void main() { pixel = vec4(brightness * color * (across.x * across.y > 0 ? 1.0 : 0.85), 1); })");
    glLinkProgram(program_);
    glGenVertexArrays(1, &vertices_);
  }

  /// Fills the bound framebuffer. One cube is convex, so culling does the work of a depth buffer.
  void draw(const glm::mat4& world_to_clip, const glm::ivec2& framebuffer_size) const {
    glViewport(0, 0, framebuffer_size.x, framebuffer_size.y);
    glClearColor(0.1F, 0.11F, 0.13F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_another(world_to_clip);
  }

  void draw_another(const glm::mat4& world_to_clip, float brightness = 1) const {
    glEnable(GL_CULL_FACE);
    glUseProgram(program_);
    glUniform1f(glGetUniformLocation(program_, "brightness"), brightness);
    glUniformMatrix4fv(glGetUniformLocation(program_, "world_to_clip"), 1, GL_FALSE,
                       &world_to_clip[0][0]);
    glBindVertexArray(vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 36);
  }

 private:
  void attach(GLenum stage, const char* source) const {
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program_, shader);
  }

  GLuint program_ = glCreateProgram();
  GLuint vertices_ = 0;
};

/// A texture to draw into.
class Canvas {
 public:
  Canvas() {
    glGenTextures(1, &texture_);
    glGenFramebuffers(1, &framebuffer_);
  }

  /// Draws the cube at this size, and gives the texture. Its first row is the bottom one.
  [[nodiscard]] GLuint with(const Cube& cube, const glm::mat4& world_to_clip,
                            const glm::ivec2& size) const {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    cube.draw(world_to_clip, size);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return texture_;
  }

 private:
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
};
