#include "gl/cloud_renderer.hpp"

namespace clusterlab::gl {
namespace {

constexpr char cloudVertexSource[] = {
#embed "cloud.vert"
    , 0};
constexpr char cloudFragmentSource[] = {
#embed "cloud.frag"
    , 0};

}  // namespace

CloudRenderer::CloudRenderer() : program_(cloudVertexSource, cloudFragmentSource) {}

template <class T>
void CloudRenderer::bind(const std::shared_ptr<const std::vector<T>>& values) {
  const auto upload = [](GLuint buffer, const std::vector<T>& data) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, data.size() * sizeof(T), data.data(), GL_STATIC_DRAW);
  };
  glBindBuffer(GL_ARRAY_BUFFER, buffers_.objectFor(values, upload));
}

void CloudRenderer::bindStyles(GLuint attribute,
                               const std::shared_ptr<const std::vector<app::MarkStyle>>& styles,
                               app::Color plain) {
  if (!styles) {
    glDisableVertexAttribArray(attribute);
    glDisableVertexAttribArray(attribute + 1);
    glVertexAttrib4f(attribute, plain.red / 255.F, plain.green / 255.F, plain.blue / 255.F, 1);
    glVertexAttrib4f(attribute + 1, 0, 0, 0, 255);
    return;
  }
  bind(styles);
  constexpr GLsizei stride = sizeof(app::MarkStyle);
  setAttribute(attribute, 4, GL_UNSIGNED_BYTE, true, stride, offsetof(app::MarkStyle, color));
  setAttribute(attribute + 1, 4, GL_UNSIGNED_BYTE, false, stride, offsetof(app::MarkStyle, shape));
}

void CloudRenderer::draw(const app::Cloud& cloud, const app::GpuItem& placed, app::Vec screen) {
  if (cloud.positions->empty()) return;
  program_.use();
  glBindVertexArray(vertices_.id());
  bind(cloud.positions);
  setAttribute(0, 2, GL_FLOAT, false, sizeof(app::Vec), 0);
  bindStyles(1, cloud.styles, cloud.plain);
  bindStyles(3, cloud.earlierStyles ? cloud.earlierStyles : cloud.styles, cloud.plain);

  const app::Vec offset = (cloud.offset + placed.shift) * placed.pixelRatio;
  glUniform2f(program_["screen"], screen.x, screen.y);
  glUniform3f(program_["placement"], offset.x, offset.y, cloud.scale * placed.pixelRatio);
  glUniform1f(program_["radius"], cloud.radius * placed.pixelRatio);
  glUniform1f(program_["fade"], cloud.fade);
  glUniform3fv(program_["outlines"], app::outlines.size(), &app::outlines[0].sides);
  const auto pass = [&](float ringWidth, float opacity) {
    glUniform1f(program_["ringWidth"], ringWidth);
    glUniform1f(program_["opacity"], opacity);
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(cloud.positions->size()));
  };
  pass(0, cloud.opacity);
  if (cloud.ringOpacity > 0) {
    pass((cloud.radius > 3 ? 1.5F : 1) * placed.pixelRatio, cloud.ringOpacity * cloud.fade);
  }
}

}  // namespace clusterlab::gl
