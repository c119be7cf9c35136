#include "ui/applications/sketchpad.hpp"

namespace clusterlab::ui {

void Sketchpad::show(Rect area, int example) {
  area_ = area;
  if (std::exchange(example_, example) != example) clear();
}

void Sketchpad::clear() {
  sketch_.clear();
  pen_.reset();
  prepared_.reset();
}

void Sketchpad::handle(const PointerEvent& event) {
  // Both keep the preparation within a frame, however long someone scribbles.
  constexpr double shortestMove = 0.015;
  constexpr std::size_t mostPenPoints = 1500;
  using Kind = PointerEvent::Kind;
  const bool lands = event.kind == Kind::down && !event.pans;
  if (lands) pen_ = event.pointer;
  if (pen_ != event.pointer || event.kind == Kind::leave) return;
  if (event.kind == Kind::up || event.kind == Kind::cancel) {
    pen_.reset();
    return;
  }
  const rules::PenPoint point{std::clamp((event.at.x - area_.x) / area_.width, 0.F, 1.F),
                              std::clamp((event.at.y - area_.y) / area_.height, 0.F, 1.F), lands};
  if (sketch_.size() >= mostPenPoints) return;
  if (!lands && std::hypot(point.x - sketch_.back().x, point.y - sketch_.back().y) < shortestMove)
    return;
  sketch_.push_back(point);
  prepared_.reset();
}

std::optional<rules::Glyph> Sketchpad::glyph(const rules::Digits& digits) const {
  if (sketch_.empty() && example_ > 0) return digits.testGlyph(example_ - 1);
  if (!sketch_.empty() && !prepared_) prepared_ = rules::glyphOf(sketch_);
  return prepared_;
}

app::SetView nextExample(const app::View& view, const std::function<bool(int)>& wanted) {
  app::SetView action{view};
  for (int ahead = 0; ahead < rules::testRows; ++ahead) {
    const int index = (view.example + ahead) % rules::testRows;
    if (!wanted(index)) continue;
    action.view.example = index + 1;
    break;
  }
  return action;
}

std::optional<app::Action> padShortcut(const KeyEvent& event, const app::Session& session) {
  const std::string& key = event.key;
  const rules::DigitsPtr& digits = session.document().digits;
  if (!digits || event.command || key.size() != 1 || key < "0" || key > "9") return std::nullopt;
  return nextExample(session.view(),
                     [&](int index) { return digits->testLabel(index) == key[0] - '0'; });
}

}  // namespace clusterlab::ui
