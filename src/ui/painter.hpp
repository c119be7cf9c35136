#pragma once

#include <deque>
#include <string_view>

#include "ui/fonts.hpp"

namespace clusterlab::ui {

/// Turns drawing items in CSS pixels into Dear ImGui's draw list in device pixels, so that text and
/// edges are sharp at any pixel ratio. Clouds and images become callbacks that carry a GpuItem.
class Painter {
 public:
  explicit Painter(FontFiles files);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  void beginFrame(Vec size, float pixelRatio);
  /// Valid until the next frame begins.
  const ImDrawData& endFrame();
  /// Whether the frame lacked a character that the next will have.
  [[nodiscard]] bool incomplete() const { return fonts_.incomplete(); }

  void draw(const app::Drawing& drawing);
  void draw(const app::Polygon& polygon);
  void draw(const app::Panel& panel, float borderWidth = 1);
  void draw(const app::Line& line);
  void draw(const app::Mark& mark);
  void draw(const app::Text& text);
  void draw(const app::Image& image);
  void draw(const app::Cloud& cloud);
  void draw(Icon icon, Vec center, Color color);

  [[nodiscard]] float widthOf(std::string_view text, Font font) const;
  /// The bytes of `text` that fit into `width`.
  [[nodiscard]] std::size_t fitting(std::string_view text, Font font, float width) const;
  /// Cut short with an ellipsis if it is wider than `width`.
  [[nodiscard]] std::string fitted(std::string text, Font font, float width) const;

  /// Until `popClip`, draws only inside `area`, and everything moved by `shift`.
  void pushClip(Rect area, Vec shift = {});
  void popClip();

 private:
  [[nodiscard]] ImVec2 device(Vec point) const;
  [[nodiscard]] ImVec2 snapped(Vec point) const;
  void addPath(const std::vector<Vec>& corners);
  void addText(const ImFont& font, ImVec2 left, Color color, const std::string& text);
  void defer(std::variant<app::Image, app::Cloud> item);

  Fonts fonts_;
  float pixelRatio_ = 1;
  ImDrawList* list_ = nullptr;
  std::vector<Vec> shifts_{Vec{}};
  std::deque<app::GpuItem> gpuItems_;
};

}  // namespace clusterlab::ui
