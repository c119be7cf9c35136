#pragma once

#include <deque>

#include "app/document.hpp"
#include "app/lab/study.hpp"
#include "app/view.hpp"
#include "core/lab/enumeration.hpp"

namespace clusterlab::app {

using CensusOfRule = Study<Runs, Census>;

bool askCensus(CensusOfRule& study, const Document& document, const StartRule* rule, int starts);

/// The rules for all methods, the method's own, and the one in use.
bool isOffered(const StartRule* rule, const Options& options);

/// Whether all start partitions are few enough, and short enough, to list.
bool canListPartitions(const Document& document);

/// Where many starts end: under the document's rule, under every rule, or from every partition.
class CensusStudy {
 public:
  /// Whether a question has changed.
  bool show(const Document& document, const View& view);
  void drop();
  bool advance();
  /// From 0 to 1. Nothing if no work is left.
  [[nodiscard]] std::optional<double> progress() const;

  [[nodiscard]] CensusPage page() const { return page_; }
  /// The document's rule if it has chance in it, or else the random rule that is most like its
  /// start.
  [[nodiscard]] const StartRule& rule() const { return *allStartRules()[own_]; }
  [[nodiscard]] const CensusOfRule& own() const { return byRule_[own_]; }
  /// In the order of `allStartRules`. Those that are not offered for the method do no work.
  [[nodiscard]] const std::deque<CensusOfRule>& byRule() const { return byRule_; }
  [[nodiscard]] const Study<Runs, Enumeration>& partitions() const { return partitions_; }

 private:
  [[nodiscard]] bool needs(std::size_t rule) const;

  CensusPage page_ = CensusPage::minima;
  std::size_t own_ = 0;
  Options options_;
  std::deque<CensusOfRule> byRule_{allStartRules().size()};
  Study<Runs, Enumeration> partitions_;
};

}  // namespace clusterlab::app
