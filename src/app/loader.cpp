#include "app/loader.hpp"

#include "app/presets.hpp"
#include "app/table_document.hpp"
#include "core/table/suggestion.hpp"

namespace clusterlab::app {
namespace {

Task<Expected<Document>> generated(Document current, const Generator* generator, Source source) {
  Matrix rows = co_await generate(*generator, source.size, source.groups, source.seed);
  co_return withPoints(current, co_await Points::from(std::move(rows)), source);
}

}  // namespace

void Loader::generate(const Document& current, const Generator& generator, const Source& source) {
  load(source, generated(current, &generator, source));
}

void Loader::load(const Source& source, Task<Expected<Document>> task) {
  source_ = source;
  table_.reset();
  newerOptions_.reset();
  job_.start(std::move(task));
}

void Loader::prepare(const Document& current, tables::TablePtr table,
                     std::optional<tables::Preparation> preparation) {
  source_ = preparation ? current.source : Source();
  table_ = table;
  advice_.clear();
  preparation_ = preparation.value_or(tables::Preparation());
  newerOptions_.reset();
  job_.start(preparation ? withTable(current, std::move(table), *preparation)
                         : suggestAndPrepare(current, std::move(table)));
}

Task<Expected<Document>> Loader::suggestAndPrepare(Document current, tables::TablePtr table) {
  const tables::Suggestion suggestion = co_await tables::suggestPreparation(table);
  preparation_ = suggestion.preparation;
  advice_ = suggestion.notices;
  co_return co_await withTable(current, table, preparation_);
}

std::optional<Expected<Document>> Loader::advance() {
  auto loaded = job_.advance();
  if (!loaded || !*loaded || !newerOptions_) return loaded;
  Options& options = (*loaded)->options;
  options = *newerOptions_;
  if (!std::holds_alternative<const StartRule*>(options.start))
    options.start = standardStart(*options.method);
  return loaded;
}

const tables::Preparation& Loader::preparation(const Document& current) const {
  return running() && table_.lock() == current.table->table ? preparation_
                                                            : current.table->preparation;
}

std::span<const Notice> Loader::advice(const Document& current) const {
  const bool holds = current.table && current.table->table == table_.lock() &&
                     current.table->preparation == preparation_;
  return holds ? advice_ : std::span<const Notice>();
}

}  // namespace clusterlab::app
