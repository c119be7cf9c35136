#include "app/history.hpp"

namespace clusterlab::app {
namespace {

std::size_t bytesBeyond(const Document& document, const Document& earlier) {
  const auto size = static_cast<std::size_t>(document.points->size());
  const std::size_t rowBytes = sizeof(double) * document.points->dimensions();
  std::size_t bytes = sizeof(Document) + document.options.k * rowBytes;
  if (document.points != earlier.points) bytes += size * rowBytes;
  if (document.table && (!earlier.table || document.table->table != earlier.table->table)) {
    bytes += size * document.table->table->columnCount() * sizeof(std::string);
  }
  if (document.options.start != earlier.options.start) bytes += size;
  if (document.names != earlier.names) bytes += size * 2 * sizeof(std::string);
  return bytes;
}

}  // namespace

History::History(Document first, std::size_t byteLimit)
    : entries_{{std::move(first)}}, byteLimit_(byteLimit) {}

void History::dropAfter(std::size_t index) {
  for (; entries_.size() > index + 1; entries_.pop_back()) bytes_ -= entries_.back().bytes;
  cursor_ = index;
}

void History::commit(Document next, Gesture gesture) {
  if (next == current()) return;
  dropAfter(gesture != 0 && gesture == openGesture_ ? cursor_ - 1 : cursor_);
  const std::size_t bytes = bytesBeyond(next, current());
  entries_.push_back({std::move(next), bytes});
  bytes_ += bytes;
  // The last edit can always be undone, however large it is.
  for (; bytes_ > byteLimit_ && entries_.size() > 2; entries_.pop_front()) {
    bytes_ -= entries_.front().bytes;
  }
  cursor_ = entries_.size() - 1;
  openGesture_ = gesture;
}

void History::abandon(Gesture gesture) {
  if (gesture == 0 || gesture != openGesture_) return;
  dropAfter(cursor_ - 1);
  openGesture_ = 0;
}

void History::undo() {
  if (canUndo()) --cursor_;
  openGesture_ = 0;
}

void History::redo() {
  if (canRedo()) ++cursor_;
  openGesture_ = 0;
}

}  // namespace clusterlab::app
