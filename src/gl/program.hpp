#pragma once

#include <GLES3/gl3.h>

namespace clusterlab::gl {

class Program {
 public:
  Program(const char* vertexSource, const char* fragmentSource);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }
  [[nodiscard]] GLint operator[](const char* uniform) const {
    return glGetUniformLocation(id_, uniform);
  }

 private:
  GLuint id_;
};

}  // namespace clusterlab::gl
