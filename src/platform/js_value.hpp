#pragma once

#include <emscripten/val.h>

#include <functional>

#include "core/input/value.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::platform {

/// Copies values between JavaScript and C++. web/bridge.ts is the other side.
class Bridge {
 public:
  /// `helpers` is `bridgeHelpers` of web/bridge.ts.
  explicit Bridge(const emscripten::val& helpers);

  /// Refuses what is too large or too deeply nested before it copies it.
  [[nodiscard]] Expected<Value> read(const emscripten::val& value) const;
  [[nodiscard]] emscripten::val write(const Value& value) const;

  /// { value } or { error: { code, message } }. Running out of memory is such an error.
  [[nodiscard]] emscripten::val reply(const std::function<Expected<Value>()>& call,
                                      const Catalog& catalog) const;

 private:
  Expected<Value> read(const emscripten::val& value, int depth, double& room) const;
  Expected<Value> readArray(const emscripten::val& array, int depth, double& room) const;
  Expected<Value> readObject(const emscripten::val& object, int depth, double& room) const;

  emscripten::val kindOf_;
  emscripten::val widthOf_;
  emscripten::val pack_;
  emscripten::val keysOf_;
  emscripten::val unpackRows_;
};

}  // namespace clusterlab::platform
