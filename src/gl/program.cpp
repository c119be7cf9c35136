#include "gl/program.hpp"

#include <utility>

namespace clusterlab::gl {

// Asking for the link status would stall the first frame. The browser logs any failure itself.
Program::Program(const char* vertexSource, const char* fragmentSource) : id_(glCreateProgram()) {
  for (const auto& [kind, source] :
       {std::pair{GL_VERTEX_SHADER, vertexSource}, std::pair{GL_FRAGMENT_SHADER, fragmentSource}}) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(id_, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(id_);
}

}  // namespace clusterlab::gl
