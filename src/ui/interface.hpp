#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// The whole interface. It is described anew in every pass: once for each frame, and once for each
/// event of a control, so that the control acts on the state as it is then.
class Interface {
 public:
  Interface(app::Session& session, FontFiles fonts, std::vector<Language> languages,
            Presentation presentation);

  void resize(Vec size, float pixelRatio);
  /// False if there is no such language.
  bool setLanguage(std::string_view code);
  /// True if the event was used up, so that the browser must not act on it too.
  bool handle(const Event& event);
  /// For changes that do not come from the interface.
  void dispatch(const app::Action& action);
  /// A table that has been read for the import dialog.
  void preview(tables::Reading reading);
  void openPicture(pictures::Picture picture);
  app::Library library();
  void tick(double now) { plotInput_.tick(now); }

  const ImDrawData& draw() { return pass(nullptr); }
  /// The figure to be saved, in place of the page.
  const ImDrawData& drawSheet();
  [[nodiscard]] const app::Sheet& sheet() const { return state_.presentation.sheet; }
  /// What has changed in the mirror since the last call.
  Value::Object mirrorPatch() { return mirror_.patchTo(nodes_); }
  std::vector<Request> takeRequests() { return std::exchange(requests_, {}); }

  /// Whether the next frame would differ even without input.
  [[nodiscard]] bool restless() const {
    return remeasured_ || painter_.incomplete() || plotInput_.spraying();
  }
  /// CSS pixels for each pixel of the layout and the mirror.
  [[nodiscard]] float scale() const { return state_.presentation.scaleOn(size_); }
  [[nodiscard]] const Language& language() const { return languages_[state_.language]; }

 private:
  const ImDrawData& pass(const ControlEvent* event);
  void followSession();
  void speak();
  bool handleImportNews(const NewsEvent& event);
  bool handleKey(const KeyEvent& event);
  void handleNews(const NewsEvent& event);

  app::Session& session_;
  std::vector<Language> languages_;
  Painter painter_;
  State state_;
  PlotInput plotInput_;
  Interaction interaction_;
  Vec size_{1, 1};
  float pixelRatio_ = 1;
  std::vector<Node> nodes_;
  Mirror mirror_;
  std::vector<Request> requests_;
  app::LabView shownLab_ = app::LabView::none;
  const app::LessonPage* shownPage_ = nullptr;
  int spokenLanguage_ = -1;
  bool remeasured_ = false;
};

}  // namespace clusterlab::ui
