#include "app/slow_move.hpp"

namespace clusterlab::app {

bool SlowMove::take(const Document& document, const Action& action) {
  constexpr int mostValuesAtOnce = 400'000;
  const auto* edit = std::get_if<EditDocument>(&action);
  const auto* move = edit != nullptr ? std::get_if<MovePoint>(&edit->edit) : nullptr;
  if (move == nullptr || edit->gesture == 0 || (running() && edit->gesture != gesture_) ||
      document.points->rows().size() <= mostValuesAtOnce || document.hasFixedPoints() ||
      move->to.cwiseAbs().maxCoeff() > limits::magnitude) {
    return false;
  }
  next_ = *move;
  gesture_ = edit->gesture;
  return true;
}

std::optional<EditDocument> SlowMove::advance(const Document& document) {
  if (next_ && !job_.running()) {
    job_.start(Points::withRow(document.points, next_->row, next_->to));
    next_.reset();
  }
  return job_.advance().transform([&](const PointsPtr& points) {
    Document next = document;
    next.points = points;
    next.source.id.clear();
    return EditDocument{ReplaceDocument{next}, gesture_};
  });
}

}  // namespace clusterlab::app
