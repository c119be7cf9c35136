#include "ui/interface.hpp"

#include "core/overloaded.hpp"
#include "core/table/cell_text.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/layout.hpp"
#include "ui/shortcuts.hpp"

namespace clusterlab::ui {

Interface::Interface(app::Session& session, FontFiles fonts, std::vector<Language> languages,
                     Presentation presentation)
    : session_(session),
      languages_(std::move(languages)),
      painter_(std::move(fonts)),
      plotInput_(session, state_.toolbox) {
  state_.presentation = std::move(presentation);
}

void Interface::resize(Vec size, float pixelRatio) {
  size_ = size;
  pixelRatio_ = pixelRatio;
}

bool Interface::setLanguage(std::string_view code) {
  const auto found = std::ranges::find(languages_, code, &Language::code);
  if (found == languages_.end()) return false;
  state_.language = static_cast<int>(found - languages_.begin());
  return true;
}

void Interface::dispatch(const app::Action& action) {
  // A stroke holds on to a row or a centre, which another change may take away.
  if (!std::holds_alternative<app::StepBy>(action)) plotInput_.interrupt();
  session_.dispatch(action);
}

void Interface::followSession() {
  speak();
  const auto scrollToTop = [&](std::initializer_list<const char*> panels) {
    for (const char* id : panels) requests_.push_back({"scroll-to-top", id});
  };
  if (std::exchange(shownPage_, session_.page()) != session_.page()) {
    // A tool from the page before would act on a page that may not even show the toolbar.
    if (session_.page() != nullptr) state_.toolbox.chosen = Tool::move;
    scrollToTop({"tab.lesson.panel", "setup", "explanation"});
  }
  if (const app::LabView lab = session_.view().lab; std::exchange(shownLab_, lab) != lab) {
    if (labPanelHeight(lab) > 0) state_.tab = Tab::explore;
    scrollToTop({"tab.explore.panel", "lab"});
  }
  if (auto file = session_.takeSaved())
    requests_.push_back({"text", std::move(file->text), file->name});
  if (state_.dialog != Dialog::import && !state_.import.fileName.empty()) {
    state_.import = {};
    requests_.push_back({"end-import"});
  }
}

void Interface::speak() {
  if (std::exchange(spokenLanguage_, state_.language) != state_.language)
    session_.speak(language().catalog);
}

app::Library Interface::library() {
  speak();
  return {session_.presets(), &state_.presentation.lessons};
}

void Interface::preview(tables::Reading reading) {
  state_.import.reading = std::move(reading);
  state_.import.progress.reset();
}

void Interface::openPicture(pictures::Picture picture) {
  const auto& before = session_.document().picture;
  dispatch(app::LoadPicture{std::make_shared<const pictures::Picture>(std::move(picture)),
                            before ? before->use : app::PictureUse::colors});
  state_.dialog = Dialog::none;
  if (!session_.lesson()) state_.tab = Tab::explore;
}

bool Interface::handleImportNews(const NewsEvent& event) {
  Import& import = state_.import;
  if (event.topic == "import-file") {
    import = {shortened(tables::printable(event.text, false), 60)};
    state_.dialog = Dialog::import;
  } else if (event.topic == "import-progress") {
    import.progress = std::strtod(event.text.c_str(), nullptr);
    import.problem.clear();
  } else if (event.topic == "import-problem") {
    import.problem = event.text;
    preview({});
  }
  return event.topic.starts_with("import-");
}

const ImDrawData& Interface::pass(const ControlEvent* event) {
  followSession();
  const Layout layout = layOutPage(size_ * (1 / scale()), state_, session_);
  // Without the toolbar, nobody could put down a tool that changes the points.
  if (!layout.parts.shows(Part::tools) && state_.toolbox.chosen == Tool::place)
    state_.toolbox.chosen = Tool::move;
  const bool viewMoved = session_.placePlots(layout.plot, layout.beside);

  painter_.beginFrame(size_ * (1 / scale()), pixelRatio_ * scale());
  Frame frame(painter_, interaction_, event);
  Context context{frame,     session_,       plotInput_,  languages_,   state_,
                  requests_, layout.compact, layout.page, layout.parts, layout.lab.height > 0};
  const auto inTable = std::exchange(state_.hoveredTableRow, std::nullopt);
  context.highlighted = inTable ? inTable : plotInput_.pointUnderCursor();
  if (context.highlighted >= session_.plane().size()) context.highlighted.reset();
  drawPage(context, layout);

  remeasured_ =
      viewMoved || frame.scrollers != interaction_.scrollers || inTable != state_.hoveredTableRow;
  interaction_.scrollers = std::move(frame.scrollers);
  nodes_ = std::move(frame.nodes);
  for (const app::Action& action : context.actions) dispatch(action);
  return painter_.endFrame();
}

const ImDrawData& Interface::drawSheet() {
  const Rect area = sheet().paper.area;
  painter_.beginFrame({area.width, area.height}, sheet().pixelRatio());
  painter_.pushClip({0, 0, area.width, area.height}, area.corner() * -1);
  painter_.draw(sheet().paper);
  painter_.draw(sheet().figure);
  painter_.popClip();
  return painter_.endFrame();
}

bool Interface::handleKey(const KeyEvent& event) {
  if (state_.dialog != Dialog::none) return false;
  const FocusEvent& focus = interaction_.focus;
  const auto focused = std::ranges::find(nodes_, focus.id, &Node::id);
  const std::string_view role = focused == nodes_.end() ? "" : focused->role;
  if (focus.id == "plot" && !event.command && plotInput_.handle(event)) return true;
  auto action = focus.id == "pad" ? padShortcut(event, session_) : std::nullopt;
  if (!action) action = shortcutFor(event, role, focus.byKeyboard && !role.empty(), session_);
  if (action) dispatch(*action);
  return action.has_value();
}

void Interface::handleNews(const NewsEvent& event) {
  if (handleImportNews(event)) return;
  Presentation& presentation = state_.presentation;
  if (event.topic == "status") {
    presentation.statusKey = event.text;
  } else if (event.topic == "projector") {
    presentation.projector = event.text == "1";
  } else if (event.topic == "hide") {
    const std::string unknown = presentation.parts.hideOnly(event.text);
    presentation.sharing.parts = presentation.parts;
    if (unknown.empty()) return;
    std::string known;
    for (const std::string_view name : partNames) known.append(known.empty() ? "" : ", ") += name;
    dispatch(app::SetAlert{
        Message{"error.hide", {{"found", Value(unknown).excerpt()}, {"known", known}}}});
  } else {
    presentation.news[event.topic] = event.text;
  }
}

bool Interface::handle(const Event& event) {
  if (const auto* key = std::get_if<KeyEvent>(&event)) return handleKey(*key);
  std::visit(Overloaded{
                 [&](const ControlEvent& control) {
                   pass(&control);
                   if (control.kind != ControlEvent::Kind::input) ++state_.toolbox.gesture;
                 },
                 [&](const FocusEvent& focus) {
                   interaction_.focus = focus;
                   plotInput_.setKeyboardFocus(focus.id == "plot" && focus.byKeyboard);
                 },
                 [&](const HoverEvent& hover) { interaction_.hovered = hover.id; },
                 [&](const ScrollEvent& scroll) {
                   interaction_.scrollers[scroll.id].offset = scroll.offset;
                 },
                 [&](const NewsEvent& news) { handleNews(news); },
                 [](const KeyEvent& /*handledAbove*/) {},
                 [&](auto onPlot) {
                   onPlot.at = onPlot.at * (1 / scale());
                   session_.view().lab == app::LabView::digits ? state_.sketchpad.handle(onPlot)
                                                               : plotInput_.handle(onPlot);
                 },
             },
             event);
  return false;
}

}  // namespace clusterlab::ui
