#include "support/sessions.hpp"

#include "support/files.hpp"

namespace clusterlab::testing {

Expected<app::Scene> sceneFrom(const std::string& fields) {
  return app::readScene(parseJson(R"({"version": 1, )" + fields + "}"));
}

app::Document fourObjectsDocument() {
  return app::readScene(readJsonFile("web/data/four-objects.json")).value().document;
}

void perform(app::Session& session, const app::Action& action) {
  session.dispatch(action);
  session.settle();
}

void performEdit(app::Session& session, app::Edit edit) {
  perform(session, app::EditDocument{std::move(edit)});
}

app::Session sessionAt(const app::Document& document, int step) {
  app::Session session({document});
  perform(session, app::Seek{step});
  return session;
}

}  // namespace clusterlab::testing
