#include "app/picture/picture_document.hpp"

#include "app/edit.hpp"
#include "app/presets.hpp"
#include "core/picture/color_points.hpp"
#include "core/picture/edge_points.hpp"

namespace clusterlab::app {
namespace {

void chooseMethodFor(PrototypeShape shape, Document& document) {
  const Method* method = *std::ranges::find(methods(), shape, &Method::shape);
  document = update(document, SetMethod{method}).value_or(document);
}

std::shared_ptr<const Pixels> drawablePixels(const pictures::Picture& picture) {
  Pixels pixels{picture.width, picture.height, std::vector<Color>(picture.pixels.size())};
  std::ranges::transform(picture.pixels, pixels.colors.begin(), colorOf);
  return std::make_shared<const Pixels>(std::move(pixels));
}

}  // namespace

Task<Expected<Document>> withPicture(Document current, pictures::PicturePtr picture,
                                     PictureUse use) {
  const bool ofColors = use == PictureUse::colors;
  const Matrix rows = co_await (ofColors ? pictures::colorPoints : pictures::edgePoints)(*picture);
  if (rows.rows() == 0) {
    co_return refuse(ErrorCode::tooFewPoints,
                     ofColors ? "error.picture.transparent" : "error.picture.no-edges");
  }
  const bool same = current.picture && current.picture->original == picture;
  Document next =
      withPoints(current, co_await Points::from(rows), same ? current.source : Source());
  next.picture = std::make_shared<const UsedPicture>(picture, use, drawablePixels(*picture));
  if (ofColors) next.columns = {"L*", "a*", "b*"};
  if (next.options.method->isCompact() != ofColors)
    chooseMethodFor(ofColors ? PrototypeShape::center : PrototypeShape::ring, next);
  co_return next;
}

Task<Expected<Document>> withMotif(Document current, Source source, std::optional<PictureUse> use) {
  const pictures::Motif& motif = *pictures::motifNamed(source.id);
  PictureUse usual =
      motif.shape == PrototypeShape::center ? PictureUse::colors : PictureUse::contours;
  if (current.picture && current.source.id == source.id) {
    usual = current.picture->use;
  } else {
    current.options.k = motif.k;
    if (usual == PictureUse::contours) chooseMethodFor(motif.shape, current);
  }
  auto picture =
      std::make_shared<const pictures::Picture>(co_await pictures::paintMotif(motif, source.seed));
  auto next = co_await withPicture(current, picture, use.value_or(usual));
  if (next) next->source = source;
  co_return next;
}

}  // namespace clusterlab::app
