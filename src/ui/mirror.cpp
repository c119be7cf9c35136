#include "ui/mirror.hpp"

namespace clusterlab::ui {
namespace {

Value writeNode(const Node& node) {
  Value::Object attributes;
  for (const auto& [key, text] : node.attributes) attributes.emplace_back(std::string(key), text);
  const Rect& area = node.area;
  return Value::Object{{"id", node.id},
                       {"parent", node.parent},
                       {"role", node.role},
                       {"name", node.name},
                       {"value", node.value},
                       {"box", Value::Numbers{area.x, area.y, area.width, area.height,
                                              node.contentSize.x, node.contentSize.y}},
                       {"attributes", std::move(attributes)},
                       {"options", Value::List(node.options.begin(), node.options.end())}};
}

}  // namespace

Value::Object Mirror::patchTo(const std::vector<Node>& nodes) {
  Value::List changed;
  Value::List order;
  std::map<std::string, Node> current;
  for (const Node& node : nodes) {
    order.emplace_back(node.id);
    auto known = sent_.extract(node.id);
    if (known && known.mapped() == node) {
      current.insert(std::move(known));
    } else {
      changed.push_back(writeNode(node));
      current.emplace(node.id, node);
    }
  }
  sent_ = std::move(current);
  Value::Object patch{{"changed", std::move(changed)}};
  if (order != order_) {
    order_ = order;
    patch.emplace_back("order", std::move(order));
  }
  return patch;
}

}  // namespace clusterlab::ui
