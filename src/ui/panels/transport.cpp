#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float singleRowWidth = 700;

std::string placeInWords(const Context& context) {
  const int position = context.session.playhead().position;
  if (context.session.view().lab == app::LabView::ward && position > 0) {
    return context.text("transport.merge", {{"count", position}});
  }
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (position > 0 && snapshot && snapshot->step.warmUp != nullptr) {
    return context.text("transport.warm-up", {{"count", snapshot->step.iteration}});
  }
  if (position == 0 || !snapshot || snapshot->step.iteration == 0)
    return context.text("transport.start");
  return context.text("transport.iteration", {{"count", snapshot->step.iteration}});
}

void stepButtons(Context& context, Rect& row, bool stretch) {
  Frame& frame = context.frame;
  const app::Session& session = context.session;
  const app::Playhead head = session.playhead();
  const bool canBack = head.runs && head.position > 0;
  const bool canStep = head.runs && !head.atEnd();
  const float ends = 2 * (controlHeight + gap);
  const auto textWidth = [&](const char* key) {
    return frame.painter.widthOf(context.text(key), Font::bodyBold);
  };
  // The buttons share what their labels leave over, so that a long label is not cut off.
  const std::array labels{textWidth("transport.back"), textWidth("transport.step"),
                          std::max(textWidth("transport.play"), textWidth("transport.pause"))};
  const float room = stretch ? row.width - ends - 2 * gap : 240;
  const float spare = (room - labels[0] - labels[1] - labels[2]) / 3;
  const auto* label = labels.data();

  const auto jump = [&](const char* key, Icon icon, bool enabled, int place) {
    if (button(frame, row.cutLeft(controlHeight, gap), context.iconButton(key, icon, enabled))) {
      context.dispatch(app::Seek{place});
    }
  };
  const auto pressed = [&](const char* id, const char* key, bool enabled, Look look) {
    return button(frame, row.cutLeft(*label++ + spare, gap),
                  {.id = id, .label = context.text(key), .look = look, .enabled = enabled});
  };
  jump("transport.first", icon::first, canBack, 0);
  if (pressed("back", "transport.back", canBack, Look::outlined)) context.dispatch(app::StepBy{-1});
  if (pressed("step", "transport.step", canStep, Look::primary)) context.dispatch(app::StepBy{1});
  if (pressed("play", session.playing() ? "transport.pause" : "transport.play", head.runs,
              Look::outlined)) {
    context.dispatch(app::SetPlaying{!session.playing()});
  }
  jump("transport.last", icon::last, canStep, app::lastStep);
}

void speedSelect(Context& context, Rect area) {
  constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 10.0};
  std::vector<std::string> names(speeds.size());
  std::ranges::transform(speeds, names.begin(),
                         [&](double speed) { return context.numbers().rounded({speed}) + "×"; });
  const auto current = std::ranges::find(speeds, context.session.speed()) - speeds.begin();
  if (const auto chosen = select(context.frame, area, "speed", context.text("transport.speed"),
                                 names, static_cast<int>(current))) {
    context.dispatch(app::SetSpeed{speeds[*chosen]});
  }
}

void markWarmUp(Context& context, Rect slider, int last) {
  const std::vector<Step>& steps = context.session.stepper().timeline().steps();
  const auto count =
      std::ranges::count_if(steps, [](const Step& step) { return step.warmUp != nullptr; });
  if (count == 0 || context.session.view().lab == app::LabView::ward) return;
  const float width = (slider.width - 20) * (count - 0.5F) / std::max(last, 1);
  context.frame.painter.draw(app::Panel{
      {slider.x, slider.center().y - 10, width + 10, 20}, color::note, color::border, 10});
}

void timelineSlider(Context& context, Rect row) {
  const app::Playhead head = context.session.playhead();
  const Rect caption = row.cutRight(88, 4);
  const int last = head.last;
  markWarmUp(context, row, last);
  const auto moved = slider(
      context.frame, row,
      {"timeline", context.text("transport.timeline"), static_cast<double>(head.position), 0,
       static_cast<double>(last), 1,
       context.text("transport.position",
                    {{"place", placeInWords(context)}, {"index", head.position}, {"last", last}}),
       last > 0});
  if (moved) context.dispatch(app::Seek{static_cast<int>(*moved)});
  label(context.frame, caption, placeInWords(context), {Font::body, color::muted}, Align::right);
}

}  // namespace

float transportHeight(float width, float pageHeight) {
  if (width >= singleRowWidth) return 58;
  return pageHeight < 500 ? 74 : 86;
}

void transport(Context& context, Rect area) {
  const auto group =
      context.frame.open({"transport", "group", context.text("transport.name"), area});
  const bool singleRow = area.width >= singleRowWidth;
  const float margin = area.height < 80 ? 5 : 9;
  Rect row = singleRow ? area.inset(14, 11) : area.inset(10, margin);
  Rect buttons = singleRow ? row : row.cutTop(area.height < 80 ? controlHeight : 38, 4);
  // On the narrowest phones, the buttons' labels need the whole first row.
  const Rect speed = singleRow ? Rect() : (area.width < 390 ? row : buttons).cutRight(64, gap);
  stepButtons(context, buttons, !singleRow);
  speedSelect(context, singleRow ? buttons.cutLeft(68, 12) : speed);
  timelineSlider(context, singleRow ? buttons : row);
}

}  // namespace clusterlab::ui
