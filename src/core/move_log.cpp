#include "core/move_log.hpp"

#include <utility>

namespace clusterlab {

void MoveLog::add(int row, Label to) {
  const auto block = static_cast<std::size_t>(row / blockRows);
  if (block >= blocks_.size()) blocks_.resize(block + 1);
  blocks_[block].push_back({size_++, static_cast<std::uint8_t>(row % blockRows), to});
}

void MoveLog::replay(int count, Rows rows, std::span<Label> labels) const {
  for (int block = rows.begin / blockRows;
       block * blockRows < rows.end() && std::cmp_less(block, blocks_.size()); ++block) {
    for (const Entry& entry : blocks_[block]) {
      if (entry.serial >= count) break;
      const int row = block * blockRows + entry.offset;
      if (row >= rows.begin && row < rows.end()) labels[row - rows.begin] = entry.to;
    }
  }
}

}  // namespace clusterlab
