#include "platform/js_value.hpp"

#include <new>

#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/overloaded.hpp"

namespace clusterlab::platform {
namespace {

using emscripten::val;

constexpr int deepestNesting = 12;
/// The points, with a label and a name for each, and much to spare.
constexpr double mostEntries = 2.0 * limits::values;

template <class T>
val viewOf(const std::vector<T>& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

Expected<void> take(double entries, double& room) {
  room -= entries;
  if (room >= 0) return {};
  return refuse(ErrorCode::tooLarge, "error.limit.values",
                {{"found", Number{mostEntries - room}}, {"limit", limits::values}});
}

Expected<Value> readNumbers(const val& typed, double& room) {
  if (auto fits = take(typed["length"].as<double>(), room); !fits) {
    return std::unexpected(fits.error());
  }
  return emscripten::convertJSArrayToNumberVector<double>(typed);
}

// The answers of `kindOf` and `widthOf` in web/bridge.ts.
enum class JsKind : std::uint8_t { list, typedNumbers, object, other };
constexpr double beginsWithNumber = -1;
constexpr double beginsOtherwise = -2;

}  // namespace

Bridge::Bridge(const val& helpers)
    : kindOf_(helpers["kindOf"]),
      widthOf_(helpers["widthOf"]),
      pack_(helpers["pack"]),
      keysOf_(helpers["keysOf"]),
      unpackRows_(helpers["unpackRows"]) {}

Expected<Value> Bridge::read(const val& value) const {
  double room = mostEntries;
  return read(value, 0, room);
}

Expected<Value> Bridge::readArray(const val& array, int depth, double& room) const {
  const auto length = array["length"].as<double>();
  const auto width = widthOf_(array).as<double>();
  const double columns = width < 0 ? 1 : width;
  if (auto size = checkSize(length, columns); !size) return std::unexpected(size.error());
  if (width != beginsOtherwise && length * columns <= room) {
    Value::Numbers numbers(static_cast<std::size_t>(length * columns));
    if (pack_(array, viewOf(numbers)).isTrue()) {
      room -= length * columns;
      if (width == beginsWithNumber) return numbers;
      Value::Object packed{{"dimensions", width}};
      packed.emplace_back("data", std::move(numbers));
      return packed;
    }
  }

  if (auto fits = take(length, room); !fits) return std::unexpected(fits.error());
  Value::List list(static_cast<std::size_t>(length));
  for (std::size_t i = 0; i < list.size(); ++i) {
    auto item = read(array[i], depth + 1, room);
    if (!item) return item;
    list[i] = std::move(*item);
  }
  return list;
}

Expected<Value> Bridge::read(const val& value, int depth, double& room) const {
  if (value.isNull() || value.isUndefined()) return Value();
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return value.as<std::string>();
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (depth > deepestNesting) {
    return refuse(ErrorCode::tooLarge, "error.limit.nesting", {{"limit", deepestNesting}});
  }
  switch (static_cast<JsKind>(kindOf_(value).as<int>())) {
    case JsKind::list: return readArray(value, depth, room);
    case JsKind::typedNumbers: return readNumbers(value, room);
    case JsKind::object: return readObject(value, depth, room);
    case JsKind::other: break;
  }
  // A function, BigInt or symbol is never valid. As this text, the refusal can name it.
  return "<" + value.typeOf().as<std::string>() + ">";
}

Expected<Value> Bridge::readObject(const val& object, int depth, double& room) const {
  const val keys = keysOf_(object);
  const auto count = keys["length"].as<int>();
  if (auto fits = take(count, room); !fits) return std::unexpected(fits.error());
  Value::Object fields;
  fields.reserve(count);
  for (int i = 0; i < count; ++i) {
    const val key = keys[i];
    auto field = read(object[key], depth + 1, room);
    if (!field) return field;
    fields.emplace_back(key.as<std::string>(), std::move(*field));
  }
  return fields;
}

val Bridge::write(const Value& value) const {
  return value.visit(Overloaded{
      [](std::monostate) { return val::null(); },
      [](const Value::Numbers& numbers) { return viewOf(numbers).call<val>("slice"); },
      [](const Value::Integers& integers) { return viewOf(integers).call<val>("slice"); },
      [this](const Value::List& list) {
        val array = val::array();
        for (std::size_t i = 0; i < list.size(); ++i) array.set(i, write(list[i]));
        return array;
      },
      [&](const Value::Object& fields) {
        if (const auto* data = value["data"].as<Value::Numbers>()) {
          return unpackRows_(viewOf(*data), write(value["dimensions"]));
        }
        val object = val::object();
        for (const Field& field : fields) object.set(field.key.c_str(), write(field.value));
        return object;
      },
      [](const auto& scalar) { return val(scalar); },
  });
}

val Bridge::reply(const std::function<Expected<Value>()>& call, const Catalog& catalog) const {
  Expected<Value> result;
  try {
    result = call();
  } catch (const std::bad_alloc&) {
    result = std::unexpected(outOfMemory());
  }
  val answer = val::object();
  if (result) {
    answer.set("value", write(*result));
  } else {
    answer.set("error", write(Value::Object{{"code", nameOf(result.error().code)},
                                            {"message", catalog.plain(result.error().message)}}));
  }
  return answer;
}

}  // namespace clusterlab::platform
