#pragma once

#include "app/lab/applications.hpp"
#include "app/lab/basin_study.hpp"
#include "app/lab/best_search.hpp"
#include "app/lab/comparison.hpp"
#include "app/lab/profile_study.hpp"
#include "app/lab/ward_study.hpp"
#include "core/lab/better_move.hpp"
#include "core/lab/method_grid.hpp"
#include "core/lab/row_order.hpp"
#include "core/lab/validity_curve.hpp"

namespace clusterlab::app {

/// What the lab's studies are about.
struct Subject {
  const Document& document;
  const View& view;
  const Plane& plane;
  const Stage& stage;
  int place = 0;
  /// Whether the best result is wanted before the run has been stepped to its end.
  bool asksForBest = false;
};

inline constexpr int mostValidityClusters = 8;
inline constexpr int validityStarts = 8;

/// How many of Ward's merges the view shows.
int mergesShown(const Document& document, const View& view);

/// Everything that is computed beyond the document's own run. Only the open view has jobs.
class Lab {
 public:
  /// Cheap if nothing has changed.
  void show(const Subject& subject);
  /// Does one slice of work. False if there was none left.
  bool advance();
  /// Holds the open view's jobs, with their findings so far, until their question changes.
  void pause(bool paused) { paused_ = paused; }
  void insistOnProof(bool wanted) { search_.insist(wanted); }

  [[nodiscard]] bool paused() const { return paused_; }
  /// Of the open view, from 0 to 1. Nothing if no work is left.
  [[nodiscard]] std::optional<double> progress() const;
  /// Whether the open view shows the step asked for.
  [[nodiscard]] bool settled() const;

  /// Nothing for a method with a warm-up, whose objective has another scale in each run.
  [[nodiscard]] std::optional<Best> best() const;
  [[nodiscard]] const BestSearch& search() const { return search_; }
  [[nodiscard]] const CensusStudy& census() const { return census_; }
  [[nodiscard]] const BasinStudy& basins() const { return basins_; }
  [[nodiscard]] const Study<Runs, RowOrderExperiment>& rowOrder() const { return rowOrder_; }
  [[nodiscard]] Comparison& comparison() { return comparison_; }
  [[nodiscard]] const Comparison& comparison() const { return comparison_; }
  [[nodiscard]] const WardStudy& ward() const { return ward_; }
  [[nodiscard]] const Study<SnapshotPtr, std::optional<BetterMove>>& escape() const {
    return escape_;
  }
  [[nodiscard]] const ProfileStudy& profile() const { return profile_; }
  [[nodiscard]] const Study<Runs, ValidityCurve>& validity() const { return validity_; }
  [[nodiscard]] const MethodGrid& shapes() const { return shapes_.findings(); }
  [[nodiscard]] const Applications& applications() const { return applications_; }

 private:
  bool showProfile(const Subject& subject);
  bool showOpenView(const Subject& subject);
  bool advanceOpenView();
  void showEscape(const Subject& subject);

  LabView open_ = LabView::none;
  bool paused_ = false;
  bool wantsBest_ = false;
  bool withField_ = false;
  bool comparable_ = true;
  BestSearch search_;
  CensusStudy census_;
  BasinStudy basins_;
  Study<Runs, RowOrderExperiment> rowOrder_;
  Comparison comparison_;
  WardStudy ward_;
  ProfileStudy profile_;
  Applications applications_;
  Study<Runs, ValidityCurve> validity_;
  /// It depends on nothing, so it is kept once it is there.
  Study<bool, MethodGrid> shapes_;
  Study<SnapshotPtr, std::optional<BetterMove>> escape_;
};

}  // namespace clusterlab::app
