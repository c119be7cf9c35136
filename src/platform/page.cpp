// The entry of the page. web/page/module.d.ts describes it from the JavaScript side.

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "app/export/svg.hpp"
#include "app/presets.hpp"
#include "app/state.hpp"
#include "gl/renderer.hpp"
#include "platform/js_events.hpp"
#include "platform/js_value.hpp"
#include "platform/table_reader.hpp"
#include "platform/window.hpp"
#include "ui/interface.hpp"

namespace clusterlab::platform {
namespace {

using emscripten::val;

/// Leaves the rest of a frame of 16 ms to the interface and the browser.
constexpr double jobMilliseconds = 5;
constexpr double mostValuesWorkedInFrame = 400'000;

ui::FontFiles readFonts(const val& fonts, const Bridge& bridge) {
  ui::FontFiles files{fonts["regular"].as<std::string>(), fonts["bold"].as<std::string>(),
                      fonts["icons"].as<std::string>()};
  const Value characters = bridge.read(fonts["iconCharacters"]).value();
  for (const auto& [name, character] : *characters.as<Value::Object>()) {
    files.iconCharacters.emplace(name, *character.as<std::string>());
  }
  files.drawGlyph = [draw = fonts["drawGlyph"]](int codePoint, float pixels, bool bold) {
    const val image = draw(codePoint, pixels, bold);
    return ui::GlyphImage{image["left"].as<int>(),      image["top"].as<int>(),
                          image["width"].as<int>(),     image["height"].as<int>(),
                          image["advance"].as<float>(), image["rgba"].as<std::string>()};
  };
  return files;
}

std::vector<ui::Language> readLanguages(const Value& texts) {
  std::vector<ui::Language> languages;
  for (const auto& [code, own] : *texts.as<Value::Object>())
    languages.emplace_back(code, Catalog(own));
  return languages;
}

class Page {
 public:
  Page(const val& helpers, const val& content)
      : bridge_(helpers),
        session_(app::readPresets(bridge_.read(content["presets"]).value()).value()),
        interface_(session_, readFonts(content["fonts"], bridge_),
                   readLanguages(bridge_.read(content["texts"]).value()),
                   {.templates = bridge_.read(content["templates"]).value(),
                    .licences = bridge_.read(content["licences"]).value(),
                    .lessons = bridge_.read(content["lessons"]).value()}) {}

  bool openCanvas() {
    if (!openWindow()) return false;
    setContextAlive(true);
    return true;
  }

  void setContextAlive(bool alive) {
    renderer_ = alive ? std::make_unique<gl::Renderer>() : nullptr;
  }
  void resize(float width, float height, float pixelRatio) {
    interface_.resize({width, height}, pixelRatio);
  }
  bool setLanguage(const std::string& code) { return interface_.setLanguage(code); }
  bool handle(const val& event) { return interface_.handle(readEvent(event)); }
  bool work(double milliseconds) { return session_.work(emscripten_get_now, milliseconds); }

  val takeRequests() {
    Value::List requests;
    for (ui::Request& request : interface_.takeRequests()) {
      requests.emplace_back(Value::Object{{"name", request.name},
                                          {"text", std::move(request.text)},
                                          {"subject", request.subject},
                                          {"data", request.data}});
    }
    return bridge_.write(requests);
  }

  val frame(double now, bool reducedMotion) {
    session_.tick(now, reducedMotion);
    interface_.tick(now);
    // A large set needs all of a frame to hand its points over, and its jobs run between frames.
    const bool working = work(sceneSize() > mostValuesWorkedInFrame ? 0 : jobMilliseconds);
    const ImDrawData& picture = interface_.draw();
    if (renderer_) renderer_->render(picture);
    Value::Object output = interface_.mirrorPatch();
    output.emplace_back("again", working || session_.animating() || interface_.restless());
    output.emplace_back("working", working);
    output.emplace_back("scale", interface_.scale());
    output.emplace_back("language", interface_.language().code);
    return bridge_.write(std::move(output));
  }

  /// Draws the figure to be saved, once `resizeCanvas` has made room. False without a context.
  bool drawSheet(const val& resizeCanvas) {
    if (!renderer_) return false;
    const ImDrawData& picture = interface_.drawSheet();
    resizeCanvas(picture.DisplaySize.x, picture.DisplaySize.y);
    renderer_->render(picture);
    return true;
  }

  [[nodiscard]] std::string sheetAsSvg(const val& encodeImage) const {
    return app::writeSvg(interface_.sheet(), [&](const app::Pixels& pixels) {
      const emscripten::memory_view bytes(pixels.colors.size() * sizeof(app::Color),
                                          &pixels.colors.front().red);
      return encodeImage(bytes, pixels.width, pixels.height).as<std::string>();
    });
  }

  [[nodiscard]] int revision() const { return session_.revision(); }
  [[nodiscard]] bool settled() const { return session_.settled(); }
  [[nodiscard]] double sceneSize() const {
    const app::Document& document = session_.document();
    if (document.picture && document.isImported())
      return 4.0 * document.picture->original->pixels.size();
    if (document.picture || document.digits) return 0;
    if (!document.table) return document.points->rows().size();
    return static_cast<double>(document.table->table->rowCount()) *
           document.table->table->columnCount();
  }
  [[nodiscard]] bool holdsImport() const { return session_.document().isImported(); }
  void previewTable(const TableReader& reader) { interface_.preview(reader.reading()); }

  [[nodiscard]] int longestPictureSide() const {
    return pictures::longestSide;
  }  // NOLINT(*-to-static)
  void openPicture(const std::string& rgba, int width, int height, int fullWidth, int fullHeight) {
    const bool scaled = width != fullWidth || height != fullHeight;
    pictures::Picture picture{width, height,
                              std::vector<pictures::Pixel>(rgba.size() / sizeof(pictures::Pixel)),
                              scaled ? fullWidth : 0, scaled ? fullHeight : 0};
    std::ranges::copy(std::as_bytes(std::span(rgba)),
                      std::as_writable_bytes(std::span(picture.pixels)).begin());
    interface_.openPicture(std::move(picture));
  }

  void stepBy(int steps) {
    session_.settle();
    interface_.dispatch(app::StepBy{steps});
  }
  void seekEnd() { interface_.dispatch(app::Seek{app::lastStep}); }
  void alert(const std::string& key) { interface_.dispatch(app::SetAlert{Message{key}}); }

  val state() {
    return reply([&] {
      session_.settle();
      return app::writeState(session_.stepper(), interface_.language().catalog);
    });
  }

  /// `helpers` decide the form of the tables of numbers.
  val getScene(const val& helpers) {
    return Bridge(helpers).reply([&] { return app::writeScene(session_.scene()); },
                                 interface_.language().catalog);
  }

  /// A refusal is shown on the page as well as returned.
  val setScene(const val& scene, bool undoable) {
    return reply([&]() -> Expected<Value> {
      auto read = bridge_.read(scene).and_then(
          [&](const Value& value) { return app::readScene(value, interface_.library()); });
      if (!read) {
        interface_.dispatch(app::SetAlert{read.error().message});
        return std::unexpected(read.error());
      }
      interface_.dispatch(app::OpenScene{std::move(*read), undoable});
      return Value();
    });
  }

 private:
  val reply(const std::function<Expected<Value>()>& call) {
    return bridge_.reply(call, interface_.language().catalog);
  }

  Bridge bridge_;
  app::Session session_;
  ui::Interface interface_;
  std::unique_ptr<gl::Renderer> renderer_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  emscripten::class_<Page>("Page")
      .constructor<const val&, const val&>()
      .function("openCanvas", &Page::openCanvas)
      .function("setContextAlive", &Page::setContextAlive)
      .function("resize", &Page::resize)
      .function("setLanguage", &Page::setLanguage)
      .function("handle", &Page::handle)
      .function("takeRequests", &Page::takeRequests)
      .function("work", &Page::work)
      .function("frame", &Page::frame)
      .function("drawSheet", &Page::drawSheet)
      .function("sheetAsSvg", &Page::sheetAsSvg)
      .function("revision", &Page::revision)
      .function("settled", &Page::settled)
      .function("sceneSize", &Page::sceneSize)
      .function("holdsImport", &Page::holdsImport)
      .function("previewTable", &Page::previewTable)
      .function("longestPictureSide", &Page::longestPictureSide)
      .function("openPicture", &Page::openPicture)
      .function("stepBy", &Page::stepBy)
      .function("seekEnd", &Page::seekEnd)
      .function("alert", &Page::alert)
      .function("state", &Page::state)
      .function("getScene", &Page::getScene)
      .function("setScene", &Page::setScene);
}

}  // namespace clusterlab::platform
