#pragma once

#include "app/document.hpp"
#include "app/plot/drawing.hpp"
#include "core/picture/synthetic_pictures.hpp"

namespace clusterlab::app {

enum class PictureUse : std::uint8_t { colors, contours };
inline constexpr std::array<std::string_view, 2> pictureUseNames{"colors", "contours"};

/// The picture that a document's points were taken from.
struct UsedPicture {
  pictures::PicturePtr original;
  PictureUse use = PictureUse::colors;
  /// The original, for drawing.
  std::shared_ptr<const Pixels> shown{};

  /// Where its contours lie in the plane.
  [[nodiscard]] Box box() const { return {{0, 0}, {1.0 * shown->width, 1.0 * shown->height}}; }
};

inline Color colorOf(pictures::Pixel pixel) {
  return {pixel.rgb[0], pixel.rgb[1], pixel.rgb[2], pixel.alpha};
}

/// The picture's colours or contours, under the settings of `current`. A method that cannot find
/// anything in them gives way to one that can.
Task<Expected<Document>> withPicture(Document current, pictures::PicturePtr picture,
                                     PictureUse use);

/// The same for the motif that `source` names. It brings its use, method and k, unless `current`
/// is of this motif already.
Task<Expected<Document>> withMotif(Document current, Source source,
                                   std::optional<PictureUse> use = {});

}  // namespace clusterlab::app
