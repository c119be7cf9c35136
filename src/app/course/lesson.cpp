#include "app/course/lesson.hpp"

#include "app/course/blanks.hpp"
#include "app/field_reader.hpp"
#include "app/scene_data.hpp"
#include "app/stepper.hpp"
#include "core/table/cell_text.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostPages = 100;
constexpr int mostOptions = 8;
constexpr int longestLessonText = 3000;
constexpr std::array<std::string_view, 5> askNames{"nothing", "moves", "center", "choice",
                                                   "challenge"};

std::unexpected<Error> refuseField(const char* key, const std::string& name, int limit = 0) {
  return refuse(ErrorCode::invalidScene, key, {{"name", name}, {"limit", limit}});
}

Expected<std::string> readLessonText(const Value& value, const std::string& name) {
  const auto* text = value.as<std::string>();
  if (text == nullptr) return refuseField("error.lesson.text", name);
  if (text->size() > longestLessonText)
    return refuseField("error.lesson.long", name, longestLessonText);
  return checkBlanks(*text, name).transform([&] { return tables::printable(*text, true); });
}

template <class Item, class Reader>
Expected<std::vector<Item>> readList(const Value& value, const std::string& name, int most,
                                     Reader reader) {
  const auto* list = value.as<Value::List>();
  if (list == nullptr || std::cmp_greater(list->size(), most))
    return refuseField("error.lesson.list", name, most);
  std::vector<Item> items;
  for (const Value& entry : *list) {
    auto item = reader(entry);
    if (!item) return std::unexpected(item.error());
    items.push_back(std::move(*item));
  }
  return items;
}

Expected<Parts> readShownParts(const Value& value) {
  const auto readName = [](const Value& name) { return readChoice(name, "show", partNames); };
  return readList<int>(value, "show", partNames.size(), readName)
      .transform([](const std::vector<int>& shown) {
        Parts parts;
        for (int part = 0; std::cmp_less(part, partNames.size()); ++part) {
          const auto own = static_cast<Part>(part);
          if (own != Part::header && !std::ranges::contains(shown, part)) parts.toggle(own);
        }
        return parts;
      });
}

Expected<Question> readQuestion(const Value& value, const Scene& scene) {
  Question question;
  FieldReader fields(value, "question");
  fields.choice("ask", question.ask, askNames);
  fields.whole("cluster", question.cluster, 0, scene.document.options.k - 1);
  fields.read("options", question.options, [](const Value& options) {
    return readList<Translated>(options, "question.options", mostOptions, [](const Value& option) {
      return readTranslated(option, "question.options");
    });
  });
  fields.whole("answer", question.answer, 0, std::max<double>(question.options.size(), 1) - 1);
  fields.read("why", question.why,
              [](const Value& why) { return readTranslated(why, "question.why"); });
  fields.read("excess", question.excess,
              [](const Value& excess) { return readNumber(excess, "question.excess", 0, 1e6); });
  if (auto read = fields.finish(); !read) return std::unexpected(read.error());
  if (question.ask == Ask::nothing) return refuseField("error.lesson.missing", "question.ask");
  if (question.ask == Ask::choice && question.options.empty())
    return refuseField("error.lesson.missing", "question.options");
  if (question.ask == Ask::choice && value["answer"].isNull())
    return refuseField("error.lesson.missing", "question.answer");
  const bool predicts = question.ask == Ask::moves || question.ask == Ask::center;
  if (predicts && scene.step == lastStep) return refuseField("error.lesson.at-end", "scene.step");
  return question;
}

/// Reads pages in their order, as each takes over from the one before what it does not say.
class PageReader {
 public:
  explicit PageReader(std::span<const Document> presets) : presets_(presets) {
    page_.parts = readShownParts(Value::List{"transport", "explanation"}).value_or(Parts());
  }

  Expected<LessonPage> operator()(const Value& value) {
    ++number_;
    return readPage(value).transform_error([&](Error error) {
      error.message.arguments.push_back({"page", number_});
      return error;
    });
  }

 private:
  Expected<LessonPage> readPage(const Value& value) {
    page_.text = {};
    page_.question = {};
    FieldReader fields(value, "page");
    fields.read("text", page_.text, [](const Value& text) { return readTranslated(text, "text"); });
    fields.read("scene", page_.scene, [&](const Value& scene) { return readPageScene(scene); });
    fields.read("show", page_.parts, readShownParts);
    fields.read("question", page_.question, [&](const Value& question) -> Expected<Question> {
      if (!page_.scene) return refuseField("error.lesson.missing", "scene");
      return readQuestion(question, *page_.scene);
    });
    if (auto read = fields.finish(); !read) return std::unexpected(read.error());
    if (page_.text.texts.empty()) return refuseField("error.lesson.missing", "text");
    if (!page_.scene) return refuseField("error.lesson.missing", "scene");
    return page_;
  }

  Expected<std::shared_ptr<const Scene>> readPageScene(const Value& value) {
    const auto* own = value.as<Value::Object>();
    if (own == nullptr) return refuseField("error.lesson.missing", "scene");
    const bool fresh = hasData(value) || !page_.scene;
    auto data = fresh ? readData(value, presets_) : page_.scene->document;
    if (!data) return std::unexpected(data.error());
    if (fresh) settings_.clear();
    for (const Field& field : *own) {
      std::erase_if(settings_, [&](const Field& earlier) { return earlier.key == field.key; });
      if (!std::ranges::contains(dataKeys, field.key)) settings_.push_back(field);
    }
    return readRun(settings_, *data).transform([](const Scene& scene) {
      return std::make_shared<const Scene>(scene);
    });
  }

  std::span<const Document> presets_;
  int number_ = 0;
  LessonPage page_;
  Value::Object settings_;
};

Expected<const Value*> lessonNamed(const Value& id, const Library& library) {
  std::vector<std::string_view> ids;
  const auto* all = library.lessons != nullptr ? library.lessons->as<Value::Object>() : nullptr;
  for (std::size_t index = 0; all != nullptr && index < all->size(); ++index)
    ids.emplace_back((*all)[index].key);
  return readChoice(id, "lesson", ids).transform([&](int index) { return &(*all)[index].value; });
}

}  // namespace

const std::string& Translated::in(std::string_view language) const {
  auto found = texts.find(language);
  if (found == texts.end()) found = texts.find("en");
  return (found == texts.end() ? texts.begin() : found)->second;
}

Expected<Translated> readTranslated(const Value& value, const std::string& name) {
  const auto* byLanguage = value.as<Value::Object>();
  Translated translated;
  for (const auto& [language, own] :
       byLanguage != nullptr ? *byLanguage : Value::Object{{"en", value}}) {
    const auto text = readLessonText(own, name);
    if (!text) return std::unexpected(text.error());
    translated.texts[language] = *text;
  }
  if (translated.texts.empty()) return refuseField("error.lesson.text", name);
  return translated;
}

Expected<LessonPtr> readLesson(const Value& value, const Library& library) {
  const auto content = value.as<std::string>() != nullptr ? lessonNamed(value, library) : &value;
  if (!content) return std::unexpected(content.error());
  Lesson lesson{.written = value};
  FieldReader fields(**content, "lesson");
  fields.read("title", lesson.title,
              [](const Value& title) { return readTranslated(title, "lesson.title"); });
  fields.read("pages", lesson.pages, [&](const Value& pages) {
    return readList<LessonPage>(pages, "lesson.pages", mostPages, PageReader(library.presets));
  });
  if (auto read = fields.finish(); !read) return std::unexpected(read.error());
  if (lesson.title.texts.empty()) return refuseField("error.lesson.missing", "lesson.title");
  if (lesson.pages.empty()) return refuseField("error.lesson.missing", "lesson.pages");
  return std::make_shared<const Lesson>(std::move(lesson));
}

}  // namespace clusterlab::app
