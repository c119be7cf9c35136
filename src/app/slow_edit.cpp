#include "app/slow_edit.hpp"

#include <algorithm>

namespace clusterlab::app {
namespace {

template <class... Kinds>
bool isEditOf(const Action& action) {
  const auto* own = std::get_if<EditDocument>(&action);
  return own != nullptr && (std::holds_alternative<Kinds>(own->edit) || ...);
}

/// The numbers that `rows` have once the sorted rows `gone` are removed.
std::vector<int> renumbered(const std::vector<int>& rows, const std::vector<int>& gone) {
  std::vector<int> left;
  for (const int row : rows) {
    const auto next = std::ranges::lower_bound(gone, row);
    if (next == gone.end() || *next != row)
      left.push_back(row - static_cast<int>(next - gone.begin()));
  }
  return left;
}

}  // namespace

bool SlowEdit::take(const Document& document, const Action& action) {
  constexpr int mostValuesAtOnce = 400'000;
  if (!isEditOf<AddPoints, MovePoint, RemovePoints>(action)) return false;
  const auto& [edit, gesture] = std::get<EditDocument>(action);
  const bool fits = running() ? gesture == gesture_ && (!next_ || next_->index() == edit.index())
                              : document.points->rows().size() > mostValuesAtOnce;
  if (gesture == 0 || !fits) return false;
  gesture_ = gesture;
  merge(edit);
  return true;
}

void SlowEdit::merge(const Edit& edit) {
  if (!next_ || std::holds_alternative<MovePoint>(edit)) {
    next_ = edit;
  } else if (const auto* added = std::get_if<AddPoints>(&edit)) {
    Matrix& rows = std::get<AddPoints>(*next_).rows;
    rows.conservativeResize(rows.rows() + added->rows.rows(), Eigen::NoChange);
    rows.bottomRows(added->rows.rows()) = added->rows;
  } else {
    RemovePoints both;
    std::ranges::set_union(std::get<RemovePoints>(*next_).distinctRows(),
                           std::get<RemovePoints>(edit).distinctRows(),
                           std::back_inserter(both.rows));
    next_ = std::move(both);
  }
}

bool SlowEdit::outdates(const Action& action) const {
  const bool removes =
      !removing_.empty() || (next_ && std::holds_alternative<RemovePoints>(*next_));
  return removes && isEditOf<MovePoint, RemovePoints, RenamePoint, PaintPoints>(action);
}

std::optional<Action> SlowEdit::advance(const Document& document) {
  if (next_ && !job_.running()) {
    if (const auto* removal = std::get_if<RemovePoints>(&*next_))
      removing_ = removal->distinctRows();
    job_.start(updateInSlices(document, std::move(*next_)));
    next_.reset();
  }
  auto edited = job_.advance();
  if (!edited) return std::nullopt;
  const std::vector<int> gone = std::exchange(removing_, {});
  if (!*edited) return SetAlert{edited->error().message};
  if (auto* removal = next_ ? std::get_if<RemovePoints>(&*next_) : nullptr) {
    removal->rows = renumbered(removal->rows, gone);
  }
  return EditDocument{ReplaceDocument{std::move(**edited)}, gesture_};
}

}  // namespace clusterlab::app
