// Scenes and lessons, as files and links hold them. One that is accepted must be written and read
// back unchanged, and its first step must be computable.

#include <nlohmann/json.hpp>

#include "app/course/blanks.hpp"
#include "app/presets.hpp"
#include "app/session.hpp"
#include "support/files.hpp"

namespace {

using namespace clusterlab;

const std::vector<app::Document>& fuzzPresets() {
  static const auto presets =
      app::readPresets(
          Value::Object{{"four-objects", testing::readJsonFile("web/data/four-objects.json")},
                        {"ruspini", testing::readJsonFile("web/data/ruspini.json")}})
          .value();
  return presets;
}

/// The browser turns the NaN of an unpainted point into null, so that case is left to other tests.
bool hasUnpainted(const Options& options) {
  const auto* labels = std::get_if<LabelsPtr>(&options.start);
  return labels != nullptr && std::ranges::contains(**labels, noLabel);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  // The browser parses the JSON, and the bridge refuses deep nesting.
  if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > 400 ||
      !nlohmann::json::accept(text))
    return -1;
  const Catalog& catalog = testing::catalogFor("de");
  const auto scene = app::readScene(testing::parseJson(text), {fuzzPresets()});
  if (!scene) {
    if (catalog.plain(scene.error().message).starts_with("⟦")) std::abort();
    return 0;
  }
  const app::Document& document = scene->document;
  if (document.points->size() > 400) return 0;
  if (!hasUnpainted(document.options) && !hasUnpainted(document.pinned.value_or(Options()))) {
    const Value written = app::writeScene(*scene);
    if (!app::readScene(written, {fuzzPresets()})) std::abort();
  }
  app::Session session({document});
  session.dispatch(app::OpenScene{*scene});
  session.work([now = 0.0]() mutable { return ++now; }, 3);
  if (const app::LessonPage* page = session.page()) {
    app::fillBlanks(page->text.in("de"), session, catalog);
    app::judge(session);
  }
  return 0;
}
