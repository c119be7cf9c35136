#pragma once

#include "app/document.hpp"
#include "app/lab/study.hpp"
#include "app/plot/drawing.hpp"
#include "core/lab/basin_map.hpp"

namespace clusterlab::app {

/// A minimum's share of the map.
struct Basin {
  int minimum = 0;
  double share = 0;
  /// The place farthest inside it, and how many cells that is from its edge.
  Place middle{};
  int depth = 0;
};

struct BasinPicture {
  Box box;
  /// Null until the first run has ended.
  std::shared_ptr<const Pixels> pixels{};
  /// Best first.
  std::vector<Basin> basins{};
  double unconverged = 0;
};

/// The colour of the basin, or the result, with this rank. `noMinimum` is grey.
Color rankColor(int rank);

class BasinStudy {
 public:
  /// Only the other centres of `start` matter, so dragging the moved one keeps the map.
  bool show(const Document& document, const Model& start, int moved, const Box& visible);
  void drop() { study_.drop(); }
  bool advance() { return study_.advance(); }
  [[nodiscard]] std::optional<double> progress() const;

  [[nodiscard]] const std::optional<Error>& problem() const { return study_.problem(); }
  [[nodiscard]] const Minima& minima() const { return study_.findings().minima; }
  [[nodiscard]] const BasinPicture& picture() const;

 private:
  struct Question {
    Runs runs;
    Matrix held;
    int moved = 0;
    BasinGrid grid;
    bool operator==(const Question&) const = default;
  };

  Study<Question, BasinMap> study_;
  mutable BasinPicture picture_;
  mutable int painted_ = -1;
};

}  // namespace clusterlab::app
