#pragma once

#include <GLES3/gl3.h>

#include <utility>

namespace clusterlab::gl {

/// Owns one GL object.
template <void (*Create)(GLsizei, GLuint*), void (*Destroy)(GLsizei, const GLuint*)>
class Handle {
 public:
  Handle() { Create(1, &id_); }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { Destroy(1, &id_); }

  [[nodiscard]] GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using Texture = Handle<glGenTextures, glDeleteTextures>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;

/// Reads attribute `index` from the bound buffer.
inline void setAttribute(GLuint index, GLint count, GLenum type, bool normalised, GLsizei stride,
                         std::size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, count, type, normalised ? GL_TRUE : GL_FALSE, stride,
                        reinterpret_cast<const void*>(offset));  // NOLINT(*-no-int-to-ptr)
}

}  // namespace clusterlab::gl
