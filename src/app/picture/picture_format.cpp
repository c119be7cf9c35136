#include "app/picture/picture_format.hpp"

#include "app/field_reader.hpp"
#include "app/picture/picture_document.hpp"

namespace clusterlab::app {
namespace {

constexpr std::size_t digitsPerPixel = 8;

/// -1 for any other character.
int hexValue(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  const int letter = digit >= 'a' ? digit - 'a' : digit - 'A';
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

bool readPixels(std::string_view text, pictures::Picture& picture) {
  if (text.empty() || text.size() != digitsPerPixel * picture.width * picture.height ||
      std::ranges::any_of(text, [](char digit) { return hexValue(digit) < 0; })) {
    return false;
  }
  for (; !text.empty(); text.remove_prefix(digitsPerPixel)) {
    const auto byte = [&](std::size_t at) {
      return static_cast<std::uint8_t>(16 * hexValue(text[at]) + hexValue(text[at + 1]));
    };
    picture.pixels.push_back({{byte(0), byte(2), byte(4)}, byte(6)});
  }
  return true;
}

}  // namespace

std::string hexOf(std::span<const std::uint8_t> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) text.append({digits[byte / 16], digits[byte % 16]});
  return text;
}

Expected<Document> readPicture(const Value& value, const Source& source) {
  constexpr int largestFileSide = 1'000'000;
  const bool isMotif = pictures::motifNamed(source.id) != nullptr;
  if (isMotif && value.isNull()) return drain(withMotif({}, source));
  pictures::Picture picture;
  PictureUse use = PictureUse::colors;
  std::string pixels;
  FieldReader fields(value, "picture");
  fields.choice("use", use, pictureUseNames);
  if (isMotif) return fields.finish().and_then([&] { return drain(withMotif({}, source, use)); });
  fields.whole("width", picture.width, 1, pictures::longestSide);
  fields.whole("height", picture.height, 1, pictures::longestSide);
  fields.whole("fullWidth", picture.fullWidth, 0, largestFileSide);
  fields.whole("fullHeight", picture.fullHeight, 0, largestFileSide);
  fields.text("pixels", pixels);
  if (auto read = fields.finish(); !read) return std::unexpected(read.error());
  if (!readPixels(pixels, picture)) return refuse(ErrorCode::invalidScene, "error.picture.pixels");
  return drain(withPicture({}, std::make_shared<const pictures::Picture>(std::move(picture)), use));
}

Value writePicture(const Document& document) {
  Value::Object fields{{"use", pictureUseNames[std::to_underlying(document.picture->use)]}};
  if (!document.isImported()) return fields;
  const pictures::Picture& picture = *document.picture->original;
  fields.emplace_back("width", picture.width);
  fields.emplace_back("height", picture.height);
  if (picture.fullWidth > 0) {
    fields.emplace_back("fullWidth", picture.fullWidth);
    fields.emplace_back("fullHeight", picture.fullHeight);
  }
  std::string pixels;
  for (const auto& [rgb, alpha] : picture.pixels)
    pixels += hexOf(std::array{rgb[0], rgb[1], rgb[2], alpha});
  fields.emplace_back("pixels", std::move(pixels));
  return fields;
}

}  // namespace clusterlab::app
