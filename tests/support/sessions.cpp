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

void finishJobs(app::Session& session) {
  session.work([] { return 0.0; }, 1);
}

std::unique_ptr<app::Session> sessionOn(const std::string& fields) {
  auto session = std::make_unique<app::Session>(std::vector{fourObjectsDocument()});
  session->dispatch(app::OpenScene{sceneFrom(fields).value()});
  finishJobs(*session);
  return session;
}

std::unique_ptr<app::Session> sessionAt(const app::Document& document, int step) {
  auto session = std::make_unique<app::Session>(std::vector{document});
  perform(*session, app::Seek{step});
  return session;
}

}  // namespace clusterlab::testing
