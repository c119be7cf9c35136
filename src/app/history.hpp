#pragma once

#include <cstddef>
#include <deque>

#include "app/document.hpp"

namespace clusterlab::app {

/// Edits with the same gesture make one undo entry. 0 is no gesture.
using Gesture = int;

/// A list of documents and a cursor. The oldest go when it outgrows its share of memory.
class History {
 public:
  explicit History(Document first, std::size_t byteLimit = 96'000'000);

  [[nodiscard]] const Document& current() const { return entries_[cursor_].document; }
  [[nodiscard]] bool canUndo() const { return cursor_ > 0; }
  [[nodiscard]] bool canRedo() const { return cursor_ + 1 < entries_.size(); }

  void commit(Document next, Gesture gesture);
  /// Takes back what `gesture` did, if it was the last, without a way to redo it.
  void abandon(Gesture gesture);
  void undo();
  void redo();

 private:
  struct Entry {
    Document document;
    /// What it holds beyond the entry before it.
    std::size_t bytes = 0;
  };

  void dropAfter(std::size_t index);

  std::deque<Entry> entries_;
  std::size_t cursor_ = 0;
  std::size_t bytes_ = 0;
  std::size_t byteLimit_;
  Gesture openGesture_ = 0;
};

}  // namespace clusterlab::app
