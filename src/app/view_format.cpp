#include "app/view_format.hpp"

#include "app/field_reader.hpp"

namespace clusterlab::app {
namespace {

Expected<Box> readWindow(const Value& value) {
  const auto* numbers = value.as<Value::Numbers>();
  if (numbers != nullptr && numbers->size() == 4) {
    const Box box{{(*numbers)[0], (*numbers)[1]}, {(*numbers)[2], (*numbers)[3]}};
    if (box.isViewable()) return box;
  }
  return refuse(ErrorCode::invalidScene, "error.scene.window");
}

Expected<LineEnds> readLineEnds(const Value& value) {
  const auto isCoordinate = [](double number) { return std::abs(number) <= limits::magnitude; };
  const auto* numbers = value.as<Value::Numbers>();
  if (numbers != nullptr && numbers->size() == 4 && std::ranges::all_of(*numbers, isCoordinate)) {
    return LineEnds{{{(*numbers)[0], (*numbers)[1]}, {(*numbers)[2], (*numbers)[3]}}};
  }
  return refuse(ErrorCode::invalidScene, "error.scene.line");
}

Expected<Axes> readAxes(const Value& value, int dimensions) {
  const auto isColumn = [&](double column) {
    return column >= 0 && column < dimensions && column == std::floor(column);
  };
  const auto* numbers = value.as<Value::Numbers>();
  if (numbers != nullptr && numbers->size() == 2 && std::ranges::all_of(*numbers, isColumn)) {
    return Axes{static_cast<int>((*numbers)[0]), static_cast<int>((*numbers)[1])};
  }
  return refuse(ErrorCode::invalidScene, "error.scene.axes", {{"most", dimensions - 1}});
}

}  // namespace

Expected<View> readView(const Value& value, int dimensions) {
  View view;
  if (value.isNull()) return view;
  FieldReader fields(value, "view");
  fields.read("window", view.window, readWindow);
  fields.read("axes", view.axes, [&](const Value& axes) { return readAxes(axes, dimensions); });
  for (const ViewFlag& flag : viewFlags) fields.flag(flag.key, view.*flag.member);
  for (const ViewNumber& number : viewNumbers) {
    fields.whole(number.key, view.*number.member, number.least, number.most);
  }
  fields.choice("lab", view.lab, labViewNames);
  fields.choice("census", view.census, censusPageNames);
  fields.choice("orderRule", view.orderRule, orderRuleNames);
  fields.choice("profile", view.profile, profilePageNames);
  fields.read("line", view.line, readLineEnds);
  fields.flag("escape", view.escape);
  return fields.finish().transform([&] { return view; });
}

Value writeView(const View& view) {
  Value::Object fields;
  const auto add = [&](std::string_view key, auto member, Value value) {
    if (view.*member != View().*member) fields.emplace_back(std::string(key), std::move(value));
  };
  if (const auto& box = view.window) {
    fields.emplace_back("window", Value::Numbers{box->low.x, box->low.y, box->high.x, box->high.y});
  }
  if (const auto& axes = view.axes) {
    fields.emplace_back("axes", Value::Numbers(axes->begin(), axes->end()));
  }
  for (const ViewFlag& flag : viewFlags) add(flag.key, flag.member, view.*flag.member);
  for (const ViewNumber& number : viewNumbers) add(number.key, number.member, view.*number.member);
  add("lab", &View::lab, labViewNames[std::to_underlying(view.lab)]);
  add("census", &View::census, censusPageNames[std::to_underlying(view.census)]);
  add("orderRule", &View::orderRule, orderRuleNames[view.orderRule]);
  add("profile", &View::profile, profilePageNames[std::to_underlying(view.profile)]);
  if (const auto& line = view.line) {
    fields.emplace_back("line",
                        Value::Numbers{(*line)[0].x, (*line)[0].y, (*line)[1].x, (*line)[1].y});
  }
  add("escape", &View::escape, view.escape);
  return fields;
}

}  // namespace clusterlab::app
