#include "app/export/svg.hpp"

#include <cstdio>
#include <numbers>

#include "app/export/cloud_marks.hpp"
#include "app/export/text.hpp"

namespace clusterlab::app {
namespace {

/// Keeps to what PowerPoint, Inkscape and browsers all read: no style sheets, no baselines.
class SvgWriter {
 public:
  explicit SvgWriter(const ImageEncoder& encode) : encode_(encode) {}

  std::string write(const Sheet& sheet) && {
    const Rect& all = sheet.paper.area;
    put(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")");
    put(R"( width="%" height="%" viewBox="% % % %")",
        {all.width, all.height, all.x, all.y, all.width, all.height});
    put(" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n");
    addItems(sheet.paper);
    put("<clipPath id=\"figure\"><rect");
    putArea(sheet.figure.area);
    put("/></clipPath>\n<g clip-path=\"url(#figure)\">\n");
    addItems(sheet.figure);
    put("</g>\n</svg>\n");
    return std::move(svg_);
  }

 private:
  /// Each % stands for the next number.
  [[gnu::noinline]] void put(std::string_view pattern, std::initializer_list<float> numbers = {}) {
    const float* next = numbers.begin();
    for (const char character : pattern) {
      if (character != '%') {
        svg_ += character;
        continue;
      }
      std::array<char, 24> digits{};
      std::snprintf(digits.data(), digits.size(), "%g", std::round(*next++ * 100.0) / 100);
      svg_ += digits.data();
    }
  }

  void putArea(Rect area) {
    put(R"( x="%" y="%" width="%" height="%")", {area.x, area.y, area.width, area.height});
  }

  void putColor(std::string_view role, Color color) {
    std::array<char, 8> hex{};
    std::snprintf(hex.data(), hex.size(), "#%02x%02x%02x", color.red, color.green, color.blue);
    appendAll(svg_, {" ", role, "=\"", color.alpha == 0 ? "none" : hex.data(), "\""});
    if (color.alpha == 0 || color.alpha == 255) return;
    appendAll(svg_, {" ", role});
    put(R"(-opacity="%")", {color.alpha / 255.F});
  }

  void closeShape(Color fill, Color border = {}, float borderWidth = 0) {
    putColor("fill", fill);
    if (borderWidth > 0 && border.alpha > 0) {
      putColor("stroke", border);
      put(R"( stroke-width="%")", {borderWidth});
    }
    put("/>\n");
  }

  void openPolygon(const std::vector<Vec>& corners) {
    put("<polygon points=\"");
    for (const Vec corner : corners) put("%,% ", {corner.x, corner.y});
    put("\"");
  }

  void addItems(const Drawing& drawing) {
    area_ = drawing.area;
    for (const Item& item : drawing.items) std::visit([this](const auto& one) { add(one); }, item);
  }

  void add(const Polygon& polygon) {
    openPolygon(polygon.corners);
    closeShape(polygon.fill);
  }

  void add(const Panel& panel) {
    if (panel.area.width <= 0 || panel.area.height <= 0) return;
    put("<rect");
    putArea(panel.area);
    if (panel.rounding > 0) put(R"( rx="%")", {panel.rounding});
    closeShape(panel.fill, panel.border, 1);
  }

  void add(const Line& line) {
    put(R"(<path d="M%,% %,%")", {line.from.x, line.from.y, line.to.x, line.to.y});
    if (line.dashed) put(R"( stroke-dasharray="5 3")");
    closeShape({}, line.color, line.width);
  }

  void add(const Mark& mark) {
    if (outlines[mark.shape].sides > 0) {
      openPolygon(cornersOf(mark.shape, mark.at, mark.radius));
    } else {
      put(R"(<circle cx="%" cy="%" r="%")", {mark.at.x, mark.at.y, mark.radius});
    }
    closeShape(mark.fill, mark.border, mark.borderWidth);
  }

  void add(const Text& text) {
    const float size = sizeOf(text.font);
    put(R"(<text x="%" y="%" font-size="%")", {text.at.x, text.at.y + 0.36F * size, size});
    if (boldOf(text.font) == text.font) put(R"( font-weight="bold")");
    if (text.align == Align::center) put(R"( text-anchor="middle")");
    if (text.align == Align::right) put(R"( text-anchor="end")");
    putColor("fill", text.color);
    appendAll(svg_, {">", escapedMarkup(text.text), "</text>\n"});
  }

  void add(const Image& image) {
    put(R"(<image preserveAspectRatio="none")");
    putArea(image.area);
    if (!image.smooth) put(R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")");
    appendAll(svg_, {" xlink:href=\"", encode_(*image.pixels), "\"/>\n"});
  }

  void addSlice(const CloudMark& mark, float radius) {
    const auto rim = [&](int share) {
      const float angle = 2 * std::numbers::pi_v<float> * share / 255;
      return mark.at + Vec{std::sin(angle), -std::cos(angle)} * radius;
    };
    const Vec from = rim(mark.style.from);
    const Vec to = rim(mark.style.to);
    const float overHalf = mark.style.to - mark.style.from > 127 ? 1 : 0;
    put(R"(<path d="M%,% %,%A%,% 0 % 1 %,%z")",
        {mark.at.x, mark.at.y, from.x, from.y, radius, radius, overHalf, to.x, to.y});
    closeShape(mark.style.color);
  }

  void add(const Cloud& cloud) {
    const std::vector<CloudMark> marks = visibleMarks(cloud, area_);
    if (marks.size() > mostVectorMarks) {
      add(rasterised(cloud, marks, area_));
      return;
    }
    for (const CloudMark& mark : marks) {
      const int share = mark.style.to - mark.style.from;
      if (share == 255) {
        add(Mark{mark.at, mark.style.shape, cloud.radius, mark.style.color});
      } else if (share > 0) {
        addSlice(mark, cloud.radius);
      }
    }
    for (const CloudMark& mark : marks) {
      if (mark.style.ringed) add(ringAround(cloud, mark.at));
    }
  }

  const ImageEncoder& encode_;
  std::string svg_;
  Rect area_;
};

}  // namespace

std::string writeSvg(const Sheet& sheet, const ImageEncoder& encode) {
  return SvgWriter(encode).write(sheet);
}

}  // namespace clusterlab::app
