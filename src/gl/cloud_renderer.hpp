#pragma once

#include "app/plot/drawing.hpp"
#include "gl/handle.hpp"
#include "gl/program.hpp"
#include "gl/upload_cache.hpp"

namespace clusterlab::gl {

/// Draws a cloud as point sprites, from buffers that are uploaded once.
class CloudRenderer {
 public:
  CloudRenderer();

  void draw(const app::Cloud& cloud, const app::GpuItem& placed, app::Vec screen);
  void sweep() { buffers_.sweep(); }

 private:
  template <class T>
  void bind(const std::shared_ptr<const std::vector<T>>& values);
  void bindStyles(GLuint attribute,
                  const std::shared_ptr<const std::vector<app::MarkStyle>>& styles,
                  app::Color plain);

  Program program_;
  VertexArray vertices_;
  UploadCache<Buffer> buffers_;
};

}  // namespace clusterlab::gl
