#pragma once

#include <functional>

#include "ui/context.hpp"

namespace clusterlab::ui {

struct Card {
  const Step* step = nullptr;
  Relabelling colors = sameLabels;
  /// Rich text.
  std::string title{};
  std::string detail{};
  /// Whether the document's run is this one.
  bool current = false;
  Color ground = color::paper;
};

struct Gallery {
  int count = 0;
  std::function<Card(int index)> cardAt;
  /// What the cards from this index on have in common, for the button that unfolds them.
  std::function<std::string(int first)> tailDetail{};
};

/// As many cards as fit, and buttons that lead to the others. Returns the card that was clicked.
std::optional<int> gallery(Context& context, Column& column, const Gallery& spec);

/// Makes the cards of minima: in matched colours, with enough digits to tell them apart.
class MinimumCards {
 public:
  MinimumCards(const Context& context, const Minima& minima);

  /// The indices of the minima, best first.
  [[nodiscard]] const std::vector<int>& ranked() const { return ranked_; }
  [[nodiscard]] Card cardOf(const Step& end) const;

 private:
  const Context& context_;
  std::vector<int> ranked_;
  std::optional<app::Best> best_;
  int digits_ = 0;
  ModelPtr reference_;
};

/// Whether the document's run ends where `end` does.
bool endsAt(const Context& context, const Step& end);

}  // namespace clusterlab::ui
