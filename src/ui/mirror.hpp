#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/input/value.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

/// One control or text as screen readers and tests see it. web/page/mirror.ts makes it an element.
struct Node {
  /// Unique on the page. Nodes that take no input may leave it empty.
  std::string id{};
  /// An ARIA role, or "text".
  std::string_view role;
  std::string name{};
  Rect area{};
  /// Of a control; of a text, the text.
  std::string value{};
  std::vector<std::pair<std::string_view, std::string>> attributes{};
  std::vector<std::string> options{};
  std::string parent{};
  /// Of a node that scrolls.
  Vec contentSize{};

  bool operator==(const Node&) const = default;
};

/// Remembers the nodes that the page has, to send it only what has changed.
class Mirror {
 public:
  /// { changed: [node…], order: [id…] }. `order` is left out if it is as before.
  Value::Object patchTo(const std::vector<Node>& nodes);

 private:
  std::map<std::string, Node> sent_;
  Value::List order_;
};

}  // namespace clusterlab::ui
