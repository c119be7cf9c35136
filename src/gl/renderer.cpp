#include "gl/renderer.hpp"

namespace clusterlab::gl {
namespace {

constexpr char triangleVertexSource[] = {
#embed "triangles.vert"
    , 0};
constexpr char triangleFragmentSource[] = {
#embed "triangles.frag"
    , 0};

void describeVertices(const VertexArray& array, const Buffer& buffer) {
  glBindVertexArray(array.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
  setAttribute(0, 2, GL_FLOAT, false, sizeof(ImDrawVert), offsetof(ImDrawVert, pos));
  setAttribute(1, 2, GL_FLOAT, false, sizeof(ImDrawVert), offsetof(ImDrawVert, uv));
  setAttribute(2, 4, GL_UNSIGNED_BYTE, true, sizeof(ImDrawVert), offsetof(ImDrawVert, col));
}

void fillTexture(GLuint texture, GLenum format, int width, int height, const void* pixels,
                 bool smooth) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, smooth ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, format, GL_UNSIGNED_BYTE, pixels);
}

}  // namespace

Renderer::Renderer() : program_(triangleVertexSource, triangleFragmentSource) {
  describeVertices(quad_, quadBuffer_);
  describeVertices(triangles_, vertexBuffer_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.id());
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

// Building the atlas clears its texture id, which is how a new one is noticed.
void Renderer::uploadAtlas() {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  if (fonts.TexID == &atlas_ && atlasUploaded_) return;
  fillTexture(atlas_.id(), GL_ALPHA, fonts.TexWidth, fonts.TexHeight, fonts.TexPixelsAlpha8, true);
  fonts.SetTexID(&atlas_);
  atlasUploaded_ = true;
}

void Renderer::useTriangles(app::Vec screen) {
  program_.use();
  glUniform2f(program_["screen"], screen.x, screen.y);
  glUniform1f(program_["isImage"], 0);
  glBindVertexArray(triangles_.id());
  glBindTexture(GL_TEXTURE_2D, atlas_.id());
}

void Renderer::drawImage(const app::Image& image, const app::GpuItem& placed) {
  const auto upload = [&](GLuint texture, const app::Pixels& pixels) {
    fillTexture(texture, GL_RGBA, pixels.width, pixels.height, pixels.colors.data(), image.smooth);
  };
  std::array<ImDrawVert, 4> corners{};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const ImVec2 uv(i % 2 == 0 ? 0 : 1, i < 2 ? 0 : 1);
    const app::Vec inside{uv.x * image.area.width, uv.y * image.area.height};
    const app::Vec at = (image.area.corner() + inside + placed.shift) * placed.pixelRatio;
    corners[i] = {{at.x, at.y}, uv, IM_COL32_WHITE};
  }
  glUniform1f(program_["isImage"], 1);
  glBindTexture(GL_TEXTURE_2D, images_.objectFor(image.pixels, upload));
  glBindVertexArray(quad_.id());
  glBindBuffer(GL_ARRAY_BUFFER, quadBuffer_.id());
  glBufferData(GL_ARRAY_BUFFER, sizeof(corners), corners.data(), GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLE_STRIP, 0, corners.size());
}

void Renderer::render(const ImDrawData& frame) {
  const app::Vec screen{frame.DisplaySize.x, frame.DisplaySize.y};
  clouds_.sweep();
  images_.sweep();
  uploadAtlas();
  glViewport(0, 0, screen.x, screen.y);
  glDisable(GL_SCISSOR_TEST);
  glClearColor(1, 1, 1, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_SCISSOR_TEST);

  for (const ImDrawList* list : frame.CmdLists) {
    useTriangles(screen);
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.id());
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                 GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4& clip = command.ClipRect;
      if (clip.z <= clip.x || clip.w <= clip.y) continue;
      glScissor(clip.x, screen.y - clip.w, clip.z - clip.x, clip.w - clip.y);
      if (command.UserCallback == nullptr) {
        const std::size_t offset = command.IdxOffset * sizeof(ImDrawIdx);
        glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(offset));  // NOLINT(*-no-int-to-ptr)
        continue;
      }
      const auto& placed = *static_cast<const app::GpuItem*>(command.UserCallbackData);
      if (const auto* cloud = std::get_if<app::Cloud>(&placed.item)) {
        clouds_.draw(*cloud, placed, screen);
      } else {
        drawImage(std::get<app::Image>(placed.item), placed);
      }
      useTriangles(screen);
    }
  }
}

}  // namespace clusterlab::gl
