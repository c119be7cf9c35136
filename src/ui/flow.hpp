#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// Puts controls side by side, and begins a new row where one is full.
class Flow {
 public:
  /// `reserved` is kept free at the end of the first row.
  Flow(Context& context, Column& column, float reserved = 0)
      : context_(context), column_(column), row_(column.take(height)) {
    row_.cutRight(reserved);
  }

  static constexpr float height = 30;

  Rect take(float width) {
    if (width > row_.width) row_ = column_.take(height);
    return row_.cutLeft(std::min(width, row_.width), gap);
  }

  bool button(const Button& spec) {
    return ui::button(context_.frame, take(widthOf(context_.frame.painter, spec)), spec);
  }

  /// One of several buttons of which one stays down.
  bool choice(const std::string& key, bool chosen) {
    Button spec = context_.labelled(key);
    spec.look = Look::quiet;
    spec.pressed = chosen;
    return button(spec);
  }

  std::optional<int> select(const std::string& key, std::vector<std::string> options, int current) {
    float width = 0;
    for (const std::string& option : options)
      width = std::max(width, widthOfText(option, Font::body));
    return ui::select(context_.frame, take(width + 38), key, context_.text(key), std::move(options),
                      current);
  }

  /// One of `numbers`, or `current` if it is none of them, each shown by the text KEY.option.
  std::optional<int> selectNumber(const std::string& key, std::vector<int> numbers, int current) {
    auto place = std::ranges::lower_bound(numbers, current);
    if (place == numbers.end() || *place != current) place = numbers.insert(place, current);
    std::vector<std::string> names(numbers.size());
    std::ranges::transform(numbers, names.begin(), [&](int count) {
      return context_.text(key + ".option", {{"count", count}});
    });
    return select(key, names, static_cast<int>(place - numbers.begin())).transform([&](int index) {
      return numbers[index];
    });
  }

  /// If it does not fit into the row, it goes below. A strip has no room for that, and only speaks
  /// it.
  void text(const std::string& words, TextStyle style = {Font::small, color::muted}) {
    const float width = widthOfText(words, style.font) + 4;
    if (width <= row_.width) {
      label(context_.frame, take(width), words, style);
    } else if (context_.labBelow) {
      context_.frame.add({.role = "text", .area = {row_.x, row_.y, 1, 1}, .value = words});
    } else {
      paragraph(context_.frame, column_, words, style);
    }
  }

 private:
  [[nodiscard]] float widthOfText(const std::string& words, Font font) const {
    return std::ceil(context_.frame.painter.widthOf(words, font));
  }

  Context& context_;
  Column& column_;
  Rect row_;
};

}  // namespace clusterlab::ui
