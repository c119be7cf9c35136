#include "ui/frame.hpp"

namespace clusterlab::ui {

void Frame::add(Node node) {
  Parent& parent = parents_.back();
  if (parents_.size() > 1) node.parent = nodes[parent.index].id;
  if (node.id.empty()) node.id = node.parent + "/" + std::to_string(parent.unnamedChildren++);
  if (focusedByKeyboard(node.id)) {
    const bool large = node.area.height > 100;
    const float outside = large ? -1 : 3;
    painter.draw({node.area.inset(-outside, -outside), {}, color::accent, cornerRadius + outside},
                 2);
  }
  node.area.x -= parent.origin.x;
  node.area.y -= parent.origin.y;
  parent.reach = {std::max(parent.reach.x, node.area.right()),
                  std::max(parent.reach.y, node.area.bottom())};
  nodes.push_back(std::move(node));
}

Frame::Scope Frame::open(Node node) {
  const Vec origin = node.area.corner();
  add(std::move(node));
  parents_.push_back({nodes.size() - 1, origin});
  return Scope(*this);
}

Frame::Scope Frame::openScroller(Node node) {
  const Rect area = node.area;
  const auto known = interaction_.scrollers.find(node.id);
  const Vec offset = known == interaction_.scrollers.end() ? Vec{} : known->second.offset;
  scrollers[node.id].offset = offset;
  node.attributes.emplace_back("data-scrolls", "");
  add(std::move(node));
  parents_.push_back({.index = nodes.size() - 1, .origin = area.corner(), .scrolls = true});
  painter.pushClip(area, offset * -1);
  return Scope(*this);
}

void Frame::setOpenHeight(float height) { nodes[parents_.back().index].area.height = height; }

void Frame::close() {
  const Parent closed = parents_.back();
  parents_.pop_back();
  Node& node = nodes[closed.index];
  Vec& reach = parents_.back().reach;
  reach.y = std::max(reach.y, node.area.bottom());
  if (!closed.scrolls) return;
  painter.popClip();
  const bool overflows = closed.reach.y > node.area.height + 0.5F;
  node.contentSize = closed.reach + Vec{0, overflows ? padding : 0};
  scrollers[node.id].contentHeight = closed.reach.y + padding;
}

std::optional<std::string> Frame::received(std::string_view id, ControlEvent::Kind kind) const {
  if (event_ == nullptr || event_->id != id || event_->kind != kind) return std::nullopt;
  return event_->value;
}

float Frame::contentHeight(const std::string& scroller) const {
  const auto known = interaction_.scrollers.find(scroller);
  return known == interaction_.scrollers.end() ? 0 : known->second.contentHeight;
}

}  // namespace clusterlab::ui
