#include "ui/lab/gallery.hpp"

namespace clusterlab::ui {
namespace {

constexpr float cardHeight = 132;
constexpr float leastCardWidth = 136;
constexpr float tailWidth = 84;

bool drawCard(Context& context, Rect area, const std::string& id, const Card& card) {
  Frame& frame = context.frame;
  Painter& painter = frame.painter;
  const bool marked = card.current || frame.hovered(id);
  painter.draw(app::Panel{area, card.ground, marked ? color::accent : color::border, cornerRadius},
               card.current ? 2.5F : 1);
  Rect inner = area.inset(9, 6);
  const Rect detail = inner.cutBottom(16);
  const Rect title = inner.cutBottom(17, 2);
  painter.draw(context.state.thumbnails.draw(
      inner, context.session.plane(), *context.document().options.method, *card.step, card.colors));
  painter.pushClip(title);
  layOutText(painter, card.title, 1e4, {Font::small}).draw(painter, title.corner());
  painter.popClip();
  painter.draw(app::Text{{detail.x, detail.center().y},
                         painter.fitted(card.detail, Font::small, detail.width),
                         color::muted});
  return hotspot(frame, area,
                 {.id = id,
                  .label = withoutEmphasis(card.title) + ", " + card.detail,
                  .pressed = card.current});
}

bool tailButton(Context& context, Rect area, int hidden, const std::string& detail) {
  Frame& frame = context.frame;
  const std::string id = "gallery.more";
  const std::string more = context.text(id, {{"count", hidden}});
  frame.painter.draw(
      app::Panel{area, frame.hovered(id) ? color::accentPale : color::hover, {}, cornerRadius});
  const TextLayout words =
      layOutText(frame.painter, emphasisMark + more + emphasisMark + "\n" + detail, area.width - 14,
                 {Font::small});
  const float top = area.center().y - (words.height + 22) / 2;
  frame.painter.draw(icon::forward, {area.x + 14, top + 9}, color::ink);
  words.draw(frame.painter, {area.x + 8, top + 22});
  return hotspot(frame, area, {id, detail.empty() ? more : more + ", " + detail});
}

}  // namespace

std::optional<int> gallery(Context& context, Column& column, const Gallery& spec) {
  int& first = context.state.firstCard;
  if (first >= spec.count) first = 0;
  Rect row = column.take(cardHeight, 0);
  const auto group = context.frame.open({"gallery", "group", context.text("gallery.name"), row});
  const Rect back = first > 0 ? row.cutLeft(26, gap) : Rect();
  const auto room = [&] {
    return std::max(1, static_cast<int>((row.width + gap) / (leastCardWidth + gap)));
  };
  const Rect tail = spec.count - first > room() ? row.cutRight(tailWidth, gap) : Rect();
  const int perPage = room();
  const float width = std::min((row.width + gap) / perPage - gap, 1.4F * leastCardWidth);
  const int end = std::min(first + perPage, spec.count);
  const int begin = first;

  if (begin > 0 && button(context.frame, back, context.iconButton("gallery.back", icon::back))) {
    first = std::max(first - perPage, 0);
  }
  std::optional<int> clicked;
  for (int index = begin; index < end; ++index) {
    const std::string id = "card." + std::to_string(index);
    if (drawCard(context, row.cutLeft(width, gap), id, spec.cardAt(index))) clicked = index;
  }
  if (end < spec.count &&
      tailButton(context, tail, spec.count - end, spec.tailDetail ? spec.tailDetail(end) : "")) {
    first = end;
  }
  return clicked;
}

bool endsAt(const Context& context, const Step& end) {
  const Result* own = context.session.stepper().timeline().result();
  const app::Document& document = context.document();
  const double reach = (document.options.method->fuzzy ? 1e-2 : 1e-9) * document.points->spread();
  return own != nullptr && prototypesMatch(*document.points, *own->last.model, *end.model, reach);
}

MinimumCards::MinimumCards(const Context& context, const Minima& minima)
    : context_(context), ranked_(minima.bestFirst()), best_(context.session.lab().best()) {
  if (ranked_.empty()) return;
  constexpr std::size_t mostToTellApart = 12;
  std::vector<double> objectives;
  for (const int index : minima.bestFirst(mostToTellApart))
    objectives.push_back(minima[index].objective());
  digits_ = digitsToTellApart(objectives);

  // All are matched to the best, and that to the run in the plot.
  Model reference = *minima[ranked_.front()].last.model;
  if (const Result* own = context.session.stepper().timeline().result()) {
    const Relabelling colors = matchByCenters(reference, *own->last.model);
    for (Label& id : reference.ids) id = colors[id];
  }
  reference_ = std::make_shared<const Model>(std::move(reference));
}

Card MinimumCards::cardOf(const Step& end) const {
  const double objective = end.objective();
  const double excess =
      best_ ? app::excessOver(objective, best_->objective, *context_.document().options.method) : 0;
  const bool proven = best_ && best_->proven;
  const char* key = !best_       ? "card.plain"
                    : excess > 0 ? "card.above"
                    : proven     ? "card.proven"
                                 : "card.found";
  return {
      .step = &end,
      .colors = reference_ ? matchByCenters(*end.model, *reference_) : sameLabels,
      .title = context_.rich(
          {key, {{"objective", Number{objective, digits_}}, {"excess", context_.percent(excess)}}}),
      .current = endsAt(context_, end)};
}

}  // namespace clusterlab::ui
