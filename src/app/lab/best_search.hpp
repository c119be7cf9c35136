#pragma once

#include "app/lab/census_study.hpp"
#include "core/lab/optimum.hpp"

namespace clusterlab::app {

/// The lowest objective known for a document's points, method and k.
struct Best {
  double objective = 0;
  bool proven = false;
  /// With these in the document's options, the run ends there.
  Start start;
  Seed seed = 0;
};

/// By which share `objective` lies above `best`. 0 where rounding, or a fuzzy method's tolerance,
/// can account for the difference.
double excessOver(double objective, double best, const Method& method);

/// Looks for the best result unasked, but only for a moment: a few starts and, on few points, the
/// exact search. That goes on for longer only while the user insists.
class BestSearch {
 public:
  void show(const Document& document);
  bool advance();
  void insist(bool wanted) { insisting_ = wanted; }

  /// Also takes the minima of other studies into account.
  [[nodiscard]] std::optional<Best> best(std::span<const Minima* const> others) const;
  /// Whether the first starts are still under way, so that it is too early to judge a run.
  [[nodiscard]] bool sampling() const;
  [[nodiscard]] bool searching() const;
  [[nodiscard]] bool insisting() const { return insisting_; }
  /// Whether there is an exact search that has not ended.
  [[nodiscard]] bool provable() const { return exact_.running(); }
  [[nodiscard]] const Optimum& exact() const { return exact_.findings(); }

 private:
  CensusOfRule sample_;
  Study<Runs, Optimum> exact_;
  bool fewPoints_ = false;
  bool insisting_ = false;
};

}  // namespace clusterlab::app
