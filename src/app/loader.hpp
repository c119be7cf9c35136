#pragma once

#include "app/computation.hpp"
#include "app/document.hpp"
#include "core/generators.hpp"

namespace clusterlab::app {

/// Makes the next document where that takes time: generated points, a table's or a picture's.
class Loader {
 public:
  void generate(const Document& current, const Generator& generator, const Source& source);
  /// Without a preparation, one is suggested.
  void prepare(const Document& current, tables::TablePtr table,
               std::optional<tables::Preparation> preparation);
  /// Any other way to a document, which will have this source.
  void load(const Source& source, Task<Expected<Document>> task);
  /// Settings that have changed since the job began.
  void takeOver(const Options& options) { newerOptions_ = options; }
  void cancel() { job_.cancel(); }

  /// Does one slice of work. The last one gives the document.
  std::optional<Expected<Document>> advance();

  [[nodiscard]] bool running() const { return job_.running(); }
  /// What the controls show: what is on its way, or else the document's.
  [[nodiscard]] const Source& source(const Document& current) const {
    return running() ? source_ : current.source;
  }
  /// `current` has a table.
  [[nodiscard]] const tables::Preparation& preparation(const Document& current) const;
  /// The reasons for the suggested preparation, while `current` has it.
  [[nodiscard]] std::span<const Notice> advice(const Document& current) const;

 private:
  Task<Expected<Document>> suggestAndPrepare(Document current, tables::TablePtr table);

  std::optional<Options> newerOptions_;
  Source source_;
  std::weak_ptr<const tables::Table> table_;
  tables::Preparation preparation_;
  Notices advice_;
  Computation<Expected<Document>> job_;
};

}  // namespace clusterlab::app
