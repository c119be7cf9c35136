#include "ui/lab/gallery.hpp"

namespace clusterlab::ui {
namespace {

constexpr float cardHeight = 132;
constexpr float tailWidth = 84;

bool drawCard(Context& context, Rect area, const std::string& id, const Card& card) {
  Frame& frame = context.frame;
  Painter& painter = frame.painter;
  const bool marked = card.current || frame.hovered(id);
  painter.draw(app::Panel{area, card.ground, marked ? color::accent : color::border, cornerRadius},
               card.current ? 2.5F : 1);
  Rect inner = area.inset(9, 6);
  const Rect detail = inner.cutBottom(16);
  const TextLayout words = layOutText(painter, card.title, inner.width + 4, {Font::small});
  const Rect title = inner.cutBottom(words.height, 2);
  painter.draw(context.state.thumbnails.draw(
      inner, context.session.plane(), *context.document().options.method, *card.step, card.colors));
  words.draw(painter, title.corner());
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

struct GalleryPlaces {
  Rect all;
  Rect back{};
  Rect tail{};
  std::vector<Rect> cards{};
  int perPage = 1;
};

/// One row between its two buttons. In a tab, three rows above them.
GalleryPlaces placeCards(const Context& context, Column& column, int count, bool withBack) {
  const int mostRows = context.labBelow ? 1 : 3;
  const float leastCardWidth = context.labBelow ? 136 : 120;
  Rect area = Column(column).take(cardHeight);
  GalleryPlaces places{area};
  const auto perRow = [&] {
    return std::max(1, static_cast<int>((area.width + gap) / (leastCardWidth + gap)));
  };
  if (context.labBelow) {
    if (withBack) places.back = area.cutLeft(26, gap);
    if (count > perRow()) places.tail = area.cutRight(tailWidth, gap);
  }
  places.perPage = mostRows * perRow();
  const float pitch = std::min((area.width + gap) / perRow(), 1.5F * leastCardWidth);
  for (int index = 0; index < std::min(count, places.perPage); ++index) {
    const auto [row, place] = std::div(index, perRow());
    places.cards.push_back(
        {area.x + place * pitch, area.y + row * (cardHeight + gap), pitch - gap, cardHeight});
  }
  column.y = places.cards.empty() ? area.bottom() : places.cards.back().bottom();
  if (!context.labBelow && (withBack || count > places.perPage)) {
    column.y += gap;
    places.tail = column.take(64, 0);
    if (withBack) places.back = places.tail.cutLeft(controlHeight, gap);
  }
  places.all.height = column.y - area.y;
  return places;
}

}  // namespace

std::optional<int> gallery(Context& context, Column& column, const Gallery& spec) {
  int& first = context.state.firstCard;
  if (first >= spec.count) first = 0;
  const GalleryPlaces places = placeCards(context, column, spec.count - first, first > 0);
  const auto group =
      context.frame.open({"gallery", "group", context.text("gallery.name"), places.all});
  const int begin = first;
  const int end = begin + static_cast<int>(places.cards.size());

  if (begin > 0 &&
      button(context.frame, places.back, context.iconButton("gallery.back", icon::back))) {
    first = std::max(first - places.perPage, 0);
  }
  std::optional<int> clicked;
  for (int index = begin; index < end; ++index) {
    const std::string id = "card." + std::to_string(index);
    if (drawCard(context, places.cards[index - begin], id, spec.cardAt(index))) clicked = index;
  }
  if (end < spec.count && tailButton(context, places.tail, spec.count - end,
                                     spec.tailDetail ? spec.tailDetail(end) : "")) {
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
