#pragma once

#include <imgui.h>

#include "gl/cloud_renderer.hpp"

namespace clusterlab::gl {

/// Draws a frame of Dear ImGui, with the clouds and images that its callbacks carry. It holds all
/// GL objects, so after a lost context a new renderer restores the picture.
class Renderer {
 public:
  Renderer();

  void render(const ImDrawData& frame);

 private:
  void uploadAtlas();
  void useTriangles(app::Vec screen);
  void drawImage(const app::Image& image, const app::GpuItem& placed);

  Program program_;
  VertexArray triangles_;
  Buffer vertexBuffer_;
  Buffer indexBuffer_;
  VertexArray quad_;
  Buffer quadBuffer_;
  Texture atlas_;
  bool atlasUploaded_ = false;
  UploadCache<Texture> images_;
  CloudRenderer clouds_;
};

}  // namespace clusterlab::gl
