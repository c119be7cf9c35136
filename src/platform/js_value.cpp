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

}  // namespace

Bridge::Bridge(const val& helpers)
    : pack_(helpers["pack"]), keysOf_(helpers["keysOf"]), unpackRows_(helpers["unpackRows"]) {}

Expected<Value> Bridge::read(const val& value) const {
  double room = mostEntries;
  return read(value, 0, room);
}

Expected<Value> Bridge::readArray(const val& array, int depth, double& room) const {
  const auto length = array["length"].as<double>();
  const double width = array[0].isArray() ? array[0]["length"].as<double>() : 1;
  if (auto size = checkSize(length, width); !size) return std::unexpected(size.error());
  if (const val packed = pack_(array); !packed.isUndefined()) return read(packed, depth, room);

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
  if (value.isArray()) return readArray(value, depth, room);
  // A function, BigInt or symbol is never valid. As this text, the refusal can name it.
  if (const auto type = value.typeOf().as<std::string>(); type != "object") return "<" + type + ">";

  const val keys = keysOf_(value);
  if (keys.isUndefined()) return readNumbers(value, room);
  const auto count = keys["length"].as<int>();
  if (auto fits = take(count, room); !fits) return std::unexpected(fits.error());
  Value::Object object;
  for (int i = 0; i < count; ++i) {
    auto field = read(value[keys[i]], depth + 1, room);
    if (!field) return field;
    object.emplace_back(keys[i].as<std::string>(), std::move(*field));
  }
  return object;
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
    result = refuse(ErrorCode::tooLarge, "error.memory");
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
