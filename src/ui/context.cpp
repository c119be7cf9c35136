#include "ui/context.hpp"

#include "core/input/fields.hpp"

namespace clusterlab::ui {

std::string Context::rich(const Message& message) const {
  return catalog().rich(message, document().pointNames());
}

std::string Context::text(std::string key, std::vector<Argument> arguments) const {
  return withoutEmphasis(rich({std::move(key), std::move(arguments)}));
}

Button Context::labelled(const std::string& key, std::optional<Icon> icon) const {
  return {key, text(key), icon};
}

Button Context::iconButton(const std::string& key, Icon icon, bool enabled) const {
  return {.id = key, .label = text(key), .icon = icon, .iconOnly = true, .enabled = enabled};
}

void Context::chart(Figure figure, const std::string& words) {
  frame.painter.draw(figure.drawing);
  frame.add(
      {figure.id, "img", figure.name + (words.empty() ? "" : ". ") + words, figure.drawing.area});
  figures.push_back(std::move(figure));
}

void Context::dispatch(app::Action action) { actions.push_back(std::move(action)); }

void Context::edit(app::Edit change, app::Gesture gesture) {
  dispatch(app::EditDocument{std::move(change), gesture});
}

void Context::loadRun(const Options& options, int step) {
  changeDocument([&](app::Document& next) { next.options = options; });
  dispatch(app::Seek{step});
}

std::optional<double> Context::readNumber(const std::optional<std::string>& typed,
                                          const std::string& name, double least, double most,
                                          bool whole) {
  const auto number = typed ? readNumber(*typed) : std::nullopt;
  if (!number) return std::nullopt;
  const auto valid =
      (whole ? clusterlab::readWholeNumber : clusterlab::readNumber)(*number, name, least, most);
  if (!valid) dispatch(app::SetAlert{valid.error().message});
  return valid ? number : std::nullopt;
}

std::optional<double> Context::readNumber(const std::string& typed) {
  const auto number = numbers().parse(typed);
  if (!number) {
    dispatch(app::SetAlert{Message{"error.typed-number", {{"found", Value(typed).excerpt()}}}});
  }
  return number;
}

}  // namespace clusterlab::ui
