#pragma once

#include <variant>

#include "app/document.hpp"

namespace clusterlab::app {

struct AddPoints {
  Matrix rows;
};
struct MovePoint {
  int row = 0;
  Vector to;
};
struct RemovePoints {
  std::vector<int> rows;

  /// In rising order.
  [[nodiscard]] std::vector<int> distinctRows() const;
};
struct RenamePoint {
  int row = 0;
  std::string name;
};
/// Any other start than a partition gives way to one in which only `rows` are painted.
struct PaintPoints {
  std::vector<int> rows;
  Label label = 0;
};
/// Given centres also set k.
struct SetStart {
  Start start;
};
struct SetSeed {
  Seed seed = 1;
};
struct SetMethod {
  const Method* method = nullptr;
};
struct SetClusterCount {
  int k = 0;
};
struct SetParameter {
  const Parameter* parameter = nullptr;
  double value = 0;
};
struct ReplaceDocument {
  Document document;
};

using Edit = std::variant<AddPoints, MovePoint, RemovePoints, RenamePoint, PaintPoints, SetStart,
                          SetSeed, SetMethod, SetClusterCount, SetParameter, ReplaceDocument>;

/// The document after an edit. A given start goes on fitting the points and k: new points are
/// unpainted, a lower k drops the last clusters, and a new centre goes to the farthest point.
Expected<Document> update(Document document, const Edit& edit);
/// The same as a task, for many points.
Task<Expected<Document>> updateInSlices(Document document, Edit edit);

}  // namespace clusterlab::app
