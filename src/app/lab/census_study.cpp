#include "app/lab/census_study.hpp"

namespace clusterlab::app {
namespace {

const StartRule* ruleWithChance(const Start& start) {
  const auto* const* rule = std::get_if<const StartRule*>(&start);
  if (rule != nullptr && (*rule)->usesSeed) return *rule;
  return startRuleNamed(std::holds_alternative<LabelsPtr>(start) ? "random-partition"
                                                                 : "random-points");
}

}  // namespace

bool askCensus(CensusOfRule& study, const Document& document, const StartRule* rule, int starts) {
  const Runs runs{document.points, forManyStarts(document.options, rule), starts};
  return study.ask(
      runs, [&](Census& census) { return takeCensus(runs.points, runs.options, starts, census); });
}

bool isOffered(const StartRule* rule, const Options& options) {
  return std::ranges::contains(startRules(), rule) || rule == options.method->ownStart ||
         options.start == Start(rule);
}

bool canListPartitions(const Document& document) {
  const int size = document.points->size();
  return size <= 100 && partitionCount(size, document.options.k) <= limits::listedPartitions;
}

bool CensusStudy::show(const Document& document, const View& view) {
  const bool unlisted = view.census == CensusPage::partitions && !canListPartitions(document);
  bool changed = std::exchange(page_, unlisted ? CensusPage::minima : view.census) != page_;
  options_ = document.options;
  own_ = std::ranges::find(allStartRules(), ruleWithChance(document.options.start)) -
         allStartRules().begin();
  for (std::size_t index = 0; index < byRule_.size(); ++index) {
    changed |= askCensus(byRule_[index], document, allStartRules()[index], view.starts);
  }
  const Runs all{document.points, forManyStarts(document.options, Options().start)};
  partitions_.ask(all, [&](Enumeration& enumeration) {
    return enumerateStarts(all.points, all.options, enumeration);
  });
  return changed;
}

void CensusStudy::drop() {
  for (CensusOfRule& census : byRule_) census.drop();
  partitions_.drop();
}

bool CensusStudy::needs(std::size_t rule) const {
  if (page_ == CensusPage::rules) return isOffered(allStartRules()[rule], options_);
  return page_ == CensusPage::minima && rule == own_;
}

bool CensusStudy::advance() {
  bool worked = page_ == CensusPage::partitions && partitions_.advance();
  for (std::size_t index = 0; index < byRule_.size(); ++index) {
    if (needs(index)) worked |= byRule_[index].advance();
  }
  return worked;
}

std::optional<double> CensusStudy::progress() const {
  bool running = false;
  double planned = 1e-9;
  double finished = 0;
  if (page_ == CensusPage::partitions) {
    running = partitions_.running();
    planned += partitions_.findings().planned;
    finished += partitions_.findings().entries.size();
  }
  for (std::size_t index = 0; index < byRule_.size(); ++index) {
    if (!needs(index)) continue;
    running |= byRule_[index].running();
    planned += byRule_[index].findings().planned;
    finished += byRule_[index].findings().finished;
  }
  return running ? std::optional(finished / planned) : std::nullopt;
}

}  // namespace clusterlab::app
