#pragma once

#include <cmath>
#include <optional>

namespace clusterlab::app {

/// On the screen, in CSS pixels from the top left.
struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] float length() const { return std::hypot(x, y); }
  bool operator==(const Vec&) const = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Vec corner() const { return {x, y}; }
  [[nodiscard]] Vec center() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] bool contains(Vec point) const {
    return point.x >= x && point.x <= right() && point.y >= y && point.y <= bottom();
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  [[nodiscard]] Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }

  // Each cuts a strip off this rectangle, then a gap, and returns the strip.
  Rect cutLeft(float size, float gap = 0);
  Rect cutRight(float size, float gap = 0);
  Rect cutTop(float size, float gap = 0);
  Rect cutBottom(float size, float gap = 0);

  bool operator==(const Rect&) const = default;
};

/// In the plane of the data, with y upwards.
struct Place {
  double x = 0;
  double y = 0;
  bool operator==(const Place&) const = default;
};

struct Box {
  Place low;
  Place high;

  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] double extent() const { return std::fmax(width(), height()); }
  [[nodiscard]] Place center() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  [[nodiscard]] double largestCoordinate() const;
  [[nodiscard]] bool contains(const Box& other) const;
  /// Whether doubles can still tell its pixels apart, and square its distances.
  [[nodiscard]] bool isViewable() const;
  bool operator==(const Box&) const = default;
};

/// Shows a box in a rectangle, centred, with equal scales on both axes.
class Viewport {
 public:
  Viewport() = default;
  Viewport(Rect area, const Box& window);

  [[nodiscard]] const Rect& area() const { return area_; }
  [[nodiscard]] double pixelsPerUnit() const { return scale_; }
  /// Places very far outside are drawn nearer, in the same direction.
  [[nodiscard]] Vec toScreen(Place place) const;
  [[nodiscard]] Rect areaOf(const Box& box) const;
  [[nodiscard]] Place toPlane(Vec point) const;
  [[nodiscard]] Box visible() const;

  /// The window in which what was at `from` is at `to`, and `factor` times as large.
  [[nodiscard]] Box moved(Vec from, Vec to, double factor) const;

  bool operator==(const Viewport&) const = default;

 private:
  Rect area_;
  Place center_;
  double scale_ = 1;
};

/// A step of 1, 2 or 5 times a power of ten.
class RoundStep {
 public:
  /// The smallest one that is at least `least`.
  explicit RoundStep(double least);

  /// `count` steps, as near as a double comes to that decimal number.
  [[nodiscard]] double times(double count) const;
  [[nodiscard]] double nearest(double value) const { return times(std::round(value / times(1))); }
  [[nodiscard]] int decimals() const { return exponent_ < 0 ? -exponent_ : 0; }

 private:
  int digit_ = 1;
  int exponent_;
};

}  // namespace clusterlab::app
