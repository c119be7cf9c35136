// The entry of dist/clusterlab.mjs.

#include <emscripten/bind.h>

#include "api/cluster_call.hpp"
#include "api/lab_calls.hpp"
#include "platform/js_value.hpp"

namespace clusterlab::platform {
namespace {

using emscripten::val;

class Headless {
 public:
  Headless(const val& helpers, const val& texts)
      : bridge_(helpers), catalog_(bridge_.read(texts).value()) {}

  template <auto Call>
  val call(const val& first, const val& second) {
    return bridge_.reply(
        [&] {
          return bridge_.read(first).and_then([&](const Value& points) {
            return bridge_.read(second).and_then(
                [&](const Value& options) { return invoke<Call>(points, options); });
          });
        },
        catalog_);
  }

 private:
  /// Gives a call as many of the arguments as it takes.
  template <auto Call>
  [[nodiscard]] Expected<Value> invoke(const Value& points, const Value& options) const {
    if constexpr (std::invocable<decltype(Call), Value>) {
      return Call(points);
    } else if constexpr (std::invocable<decltype(Call), Value, Value>) {
      return Call(points, options);
    } else {
      return Call(points, options, catalog_);
    }
  }

  Bridge bridge_;
  Catalog catalog_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(headless) {
  emscripten::class_<Headless>("Headless")
      .constructor<const val&, const val&>()
      .function("cluster", &Headless::call<api::clusterCall>)
      .function("census", &Headless::call<api::censusCall>)
      .function("optimum", &Headless::call<api::optimumCall>)
      .function("ward", &Headless::call<api::wardCall>)
      .function("validity", &Headless::call<api::validityCall>);
}

}  // namespace clusterlab::platform
