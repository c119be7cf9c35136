#include <catch_amalgamated.hpp>

#include "support/files.hpp"
#include "support/sessions.hpp"

namespace clusterlab::app {
namespace {

/// Black, a hidden red, a grey of L* = 53.59, and white.
std::string fourPixels() {
  return R"("picture": {"width": 2, "height": 2, "pixels": "000000FFff000000808080ffffffffff"}, )";
}

}  // namespace

TEST_CASE("Applications: a picture is repainted from the centres, and hidden pixels stay so") {
  const auto session =
      testing::sessionOn(fourPixels() + R"("k": 1, "step": "end", "view": {"lab": "picture"})");
  CHECK(session->document().points->size() == 3);
  const Pixels& pixels = *session->lab().applications().repainting()->pixels;
  // The mean L* is 51.2, so Y = (67.2 / 116)³ = 0.1944, which is 122 in sRGB.
  CHECK(pixels.colors[0].red == 122);
  CHECK(pixels.colors[3].blue == 122);
  CHECK(pixels.colors[1].alpha == 0);
}

TEST_CASE("Applications: a mask shows one cluster's memberships") {
  const auto session = testing::sessionOn(
      fourPixels() + R"("method": "fcm", "start": {"centers": [[0, 0, 0], [100, 0, 0]]},
                                      "step": 1, "view": {"lab": "picture", "mask": 2})");
  const Pixels& mask = *session->lab().applications().repainting()->pixels;
  CHECK(mask.colors[0].red == 0);
  // 255 · 53.59² / (53.59² + 46.41²)
  CHECK(mask.colors[2].red == 146);
  CHECK(mask.colors[3].red == 255);
}

TEST_CASE("Applications: a picture is saved whole, cannot be edited, and comes back with undo") {
  const auto session = testing::sessionOn(fourPixels() + R"("k": 2)");
  CHECK(session->document().isImported());
  CHECK(writeScene(session->scene())["picture"]["pixels"] ==
        Value("000000ffff000000808080ffffffffff"));
  testing::performEdit(*session, RemovePoints{{0}});
  CHECK(session->document().points->size() == 3);

  testing::perform(*session, LoadSource{{"discs"}});
  CHECK_FALSE(session->document().isImported());
  CHECK(session->document().options.method->shape == PrototypeShape::ring);
  CHECK((readScene(writeScene(session->scene()))->document.points->rows() ==
         session->document().points->rows()));
  testing::perform(*session, LoadSource{{"empty"}});
  CHECK(session->view().lab == LabView::none);
  testing::perform(*session, Undo{});
  CHECK(session->view().lab == LabView::picture);
}

TEST_CASE("Applications: a faulty picture in a scene is refused") {
  const auto keyOf = [](const std::string& fields) {
    const auto scene =
        testing::sceneFrom(R"("k": 1, "picture": {"width": 1, "height": 1)" + fields);
    return scene ? "accepted" : scene.error().message.key;
  };
  CHECK(keyOf("}") == "error.picture.pixels");
  CHECK(keyOf(R"(, "pixels": "00000gff"})") == "error.picture.pixels");
  CHECK(keyOf(R"(, "pixels": "ffffff00"})") == "error.picture.transparent");
  CHECK(keyOf(R"(, "pixels": "ffffffff", "use": "contours"})") == "error.picture.no-edges");
  CHECK(keyOf(R"(, "pixels": "ffffffff"}, "points": [[1, 2]])") == "error.picture.alone");
}

TEST_CASE("Applications: rules read as sentences, with finer words where they would be alike") {
  const auto sentences = [](const std::string& points, const std::string& language) {
    const auto session =
        testing::sessionOn(R"("method": "fcm", "k": 3, "start": "first-rows", "step": "end",
                           "view": {"lab": "rules"}, "points": )" +
                           points);
    const RuleBase& base = *session->lab().applications().ruleBase();
    return withoutEmphasis(
        ruleSentence(base, base.rules[1], session->document(), testing::catalogFor(language)));
  };
  CHECK(sentences("[[9, 0], [0, 9], [5, 5]]", "en") == "If x is low and y is high, then B.");
  CHECK(sentences("[[9, 0], [0, 9], [5, 5]]", "de") ==
        "Wenn x niedrig ist und y hoch ist, dann B.");
  CHECK(sentences("[[10, 0], [0, 10], [3, 7]]", "en") ==
        "If x is very low and y is very high, then B.");
}

}  // namespace clusterlab::app
