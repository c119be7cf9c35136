#pragma once

#include "app/picture/picture_document.hpp"
#include "app/snapshot.hpp"

namespace clusterlab::app {

/// A picture in the colours of one step's centres.
struct Repainting {
  SnapshotPtr snapshot;
  /// Whose memberships are shown as greys instead, or `noLabel`.
  Label masked = noLabel;

  std::shared_ptr<const Pixels> pixels{};
  /// The points in their repainted colours.
  StylesPtr styles{};
  /// The centres, in the model's order.
  std::vector<pictures::Rgb> palette{};
};

/// Completes `repainting`, whose snapshot is of the picture's colours. A fuzzy method mixes the
/// centres by membership. A pixel without a cluster keeps its colour.
Task<Expected<Done>> repaint(std::shared_ptr<const UsedPicture> picture, Repainting& repainting);

}  // namespace clusterlab::app
