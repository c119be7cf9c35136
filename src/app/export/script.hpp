#pragma once

// Scripts that repeat a run in another tool. docs/export.md describes their templates.

#include "app/export/run_record.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

struct ScriptLanguage {
  std::string_view name;
  /// Of its templates and of the script, without the dot.
  std::string_view extension;
};

inline constexpr std::array<ScriptLanguage, 2> scriptLanguages{{{"R", "R"}, {"Python", "py"}}};

/// The name of the template for a finished run, such as "kmeans.R". There may be no such template.
std::string templateName(const Timeline& run, const ScriptLanguage& language);

/// `templates` are texts by file name, `name` among them.
Task<std::string> writeScript(RunRecord run, std::string name, const Value& templates,
                              const Catalog& catalog);

}  // namespace clusterlab::app
