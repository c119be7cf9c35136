#include "ui/painter.hpp"

#include <algorithm>
#include <cfloat>

namespace clusterlab::ui {
namespace {

ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }

}  // namespace

Painter::Painter(FontFiles files) : fonts_(std::move(files)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

Painter::~Painter() { ImGui::DestroyContext(); }

void Painter::beginFrame(Vec size, float pixelRatio) {
  pixelRatio_ = pixelRatio;
  fonts_.prepare(pixelRatio);
  gpuItems_.clear();
  ImGui::GetIO().DisplaySize = snapped(size);
  ImGui::NewFrame();
  list_ = ImGui::GetBackgroundDrawList();
}

const ImDrawData& Painter::endFrame() {
  ImGui::Render();
  return *ImGui::GetDrawData();
}

ImVec2 Painter::device(Vec point) const {
  const Vec scaled = (point + shifts_.back()) * pixelRatio_;
  return {scaled.x, scaled.y};
}

ImVec2 Painter::snapped(Vec point) const {
  const ImVec2 exact = device(point);
  return {std::round(exact.x), std::round(exact.y)};
}

void Painter::pushClip(Rect area, Vec shift) {
  list_->PushClipRect(snapped(area.corner()), snapped({area.right(), area.bottom()}), true);
  shifts_.push_back(shifts_.back() + shift);
}

void Painter::popClip() {
  list_->PopClipRect();
  shifts_.pop_back();
}

void Painter::draw(const app::Drawing& drawing) {
  pushClip(drawing.area);
  for (const app::Item& item : drawing.items) {
    std::visit([this](const auto& one) { draw(one); }, item);
  }
  popClip();
}

void Painter::addPath(const std::vector<Vec>& corners) {
  for (const Vec corner : corners) list_->PathLineTo(device(corner));
}

void Painter::draw(const app::Polygon& polygon) {
  addPath(polygon.corners);
  list_->PathFillConvex(packed(polygon.fill));
}

void Painter::draw(const app::Panel& panel, float borderWidth) {
  const ImVec2 low = snapped(panel.area.corner());
  const ImVec2 high = snapped({panel.area.right(), panel.area.bottom()});
  const float rounding = panel.rounding * pixelRatio_;
  list_->AddRectFilled(low, high, packed(panel.fill), rounding);
  if (panel.border.alpha == 0) return;
  const float width = std::max(1.F, std::floor(borderWidth * pixelRatio_));
  const float half = width / 2;
  list_->PathRect({low.x + half, low.y + half}, {high.x - half, high.y - half}, rounding - half);
  list_->PathStroke(packed(panel.border), ImDrawFlags_Closed, width);
}

void Painter::draw(const app::Line& line) {
  const auto stroke = [&](Vec from, Vec to) {
    list_->PathLineTo(device(from));
    list_->PathLineTo(device(to));
    list_->PathStroke(packed(line.color), 0, line.width * pixelRatio_);
  };
  const float length = (line.to - line.from).length();
  constexpr float period = 8;
  constexpr float longestDashed = 4000;
  if (!line.dashed || length > longestDashed) {
    stroke(line.from, line.to);
    return;
  }
  const Vec direction = (line.to - line.from) * (1 / std::max(length, 1e-3F));
  for (int dash = 0; dash * period < length; ++dash) {
    const float start = dash * period;
    stroke(line.from + direction * start, line.from + direction * std::min(start + 5, length));
  }
}

void Painter::draw(const app::Mark& mark) {
  const std::vector<Vec> corners = app::cornersOf(mark.shape, mark.at, mark.radius);
  draw(app::Polygon{corners, mark.fill});
  if (mark.borderWidth == 0) return;
  addPath(corners);
  list_->PathStroke(packed(mark.border), ImDrawFlags_Closed, mark.borderWidth * pixelRatio_);
}

void Painter::addText(const ImFont& font, ImVec2 left, Color color, const std::string& text) {
  // Glyphs hang from a rounded ascent, so the baseline is placed and the top follows from it.
  const float baseline =
      std::round(left.y + font.FontSize * (&font == &fonts_.icons() ? 0.5F : 0.3F));
  list_->AddText(&font, font.FontSize, {std::round(left.x), baseline - font.Ascent}, packed(color),
                 text.data(), text.data() + text.size());
}

void Painter::draw(const app::Text& text) {
  const float share = static_cast<float>(std::to_underlying(text.align)) / 2;
  const float before = share > 0 ? widthOf(text.text, text.font) * share : 0;
  addText(fonts_.covering(text.text, text.font), device(text.at - Vec{before, 0}), text.color,
          text.text);
}

void Painter::draw(Icon icon, Vec center, Color color) {
  const ImVec2 at = device(center);
  addText(fonts_.icons(), {at.x - fonts_.icons().FontSize / 2, at.y}, color,
          fonts_.characterOf(icon));
}

void Painter::defer(std::variant<app::Image, app::Cloud> item) {
  app::GpuItem& kept = gpuItems_.emplace_back(std::move(item), shifts_.back(), pixelRatio_);
  list_->AddCallback([](const ImDrawList*, const ImDrawCmd*) {}, &kept);
}

void Painter::draw(const app::Image& image) { defer(image); }

void Painter::draw(const app::Cloud& cloud) { defer(cloud); }

float Painter::widthOf(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const ImFont& face = fonts_.covering(text, font);
  const char* const first = &text.front();
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, first, first + text.size()).x / pixelRatio_;
}

std::size_t Painter::fitting(std::string_view text, Font font, float width) const {
  if (text.empty()) return 0;
  const ImFont& face = fonts_.covering(text, font);
  const char* const first = &text.front();
  const char* end = nullptr;
  face.CalcTextSizeA(face.FontSize, width * pixelRatio_, 0, first, first + text.size(), &end);
  return end - first;
}

std::string Painter::fitted(std::string text, Font font, float width) const {
  if (widthOf(text, font) <= width + 0.5F) return text;
  text.resize(fitting(text, font, width - widthOf("…", font)));
  return text + "…";
}

}  // namespace clusterlab::ui
