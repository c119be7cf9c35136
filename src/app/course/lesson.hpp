#pragma once

// docs/lessons.md describes the format.

#include <map>

#include "app/parts.hpp"
#include "app/scene.hpp"

namespace clusterlab::app {

/// A lesson's text in one or more languages.
struct Translated {
  std::map<std::string, std::string, std::less<>> texts;

  /// In English if not in that language, or else in any.
  [[nodiscard]] const std::string& in(std::string_view language) const;
};

enum class Ask : std::uint8_t { nothing, moves, center, choice, challenge };

struct Question {
  Ask ask = Ask::nothing;
  /// Whose centre is to be predicted.
  Label cluster = 0;
  std::vector<Translated> options{};
  int answer = 0;
  std::optional<Translated> why{};
  /// The share by which a challenge's local minimum must lie above the optimum.
  double excess = 0.5;
};

struct LessonPage {
  Translated text;
  /// Pages that go on with what the student has made of a scene share it.
  std::shared_ptr<const Scene> scene;
  Parts parts;
  Question question;
};

struct Lesson {
  Translated title;
  std::vector<LessonPage> pages;
  /// As a scene holds it: the id of a lesson of the library, or all of it.
  Value written;
};

/// `value` is a lesson, or the id of one in the library.
Expected<LessonPtr> readLesson(const Value& value, const Library& library);
/// A text, or an object of texts by language.
Expected<Translated> readTranslated(const Value& value, const std::string& name);

}  // namespace clusterlab::app
