#pragma once

#include "app/lab/study.hpp"
#include "app/plot/plane.hpp"
#include "core/lab/elbow.hpp"

namespace clusterlab::app {

struct ColoredTree {
  WardTree tree;
  /// A cluster id for each node. The larger of two clusters hands its id on, so that colours hold
  /// still from merge to merge, and at the suggested cut they are those of K-Means' start.
  std::vector<int> ids;
  int suggested = 1;
};

/// Ward's clusters after some of the merges.
struct WardCut {
  struct Hull {
    int id = 0;
    std::vector<Place> corners;
  };
  /// One of the two clusters of the last merge.
  struct Part {
    Place mean{};
    int size = 0;
  };

  std::shared_ptr<const ColoredTree> colored;
  int merged = 0;
  double objective = 0;
  StylesPtr styles;
  std::vector<Hull> hulls;
  std::array<Part, 2> parts{};

  [[nodiscard]] int clusters() const { return colored->tree.pointCount - merged; }
};

class WardStudy {
 public:
  bool show(const Plane& plane, int merged);
  void drop();
  bool advance() { return tree_.advance() || cut_.advance() || elbow_.advance(); }
  [[nodiscard]] std::optional<double> progress() const;

  [[nodiscard]] const std::optional<Error>& problem() const { return tree_.problem(); }
  [[nodiscard]] bool settled() const { return !tree_.running() && !cut_.running(); }
  /// Until the cut asked for is ready, the one before. Null if that does not fit the points.
  [[nodiscard]] std::shared_ptr<const WardCut> cut() const;
  [[nodiscard]] const std::vector<ElbowPoint>& elbow() const { return elbow_.findings(); }

 private:
  struct Question {
    std::shared_ptr<const ColoredTree> colored;
    int merged = 0;
    Box bounds;
    bool operator==(const Question&) const = default;
  };

  int size_ = 0;
  Study<PointsPtr, ColoredTree> tree_;
  Study<Question, WardCut> cut_;
  Study<PointsPtr, std::vector<ElbowPoint>> elbow_;
};

}  // namespace clusterlab::app
