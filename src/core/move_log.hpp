#pragma once

#include <span>
#include <vector>

#include "core/model.hpp"

namespace clusterlab {

/// The moves of a run that goes point by point. It only grows, so all the run's steps share one log
/// and each names how much of it has happened.
class MoveLog {
 public:
  [[nodiscard]] int size() const { return size_; }
  void add(int row, Label to);
  /// Makes those of the first `count` moves that concern `rows`. `labels` begins at `rows.begin`.
  void replay(int count, Rows rows, std::span<Label> labels) const;

 private:
  struct Entry {
    int serial = 0;
    std::uint8_t offset = 0;
    Label to = noLabel;
  };
  static_assert(blockRows <= 256);

  // By block of rows, so that replaying every block reads each move once.
  std::vector<std::vector<Entry>> blocks_;
  int size_ = 0;
};

}  // namespace clusterlab
