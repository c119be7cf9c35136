// The entry of dist/clusterlab.mjs.

#include <emscripten/bind.h>

#include "api/cluster_call.hpp"
#include "platform/js_value.hpp"

namespace clusterlab::platform {
namespace {

using emscripten::val;

class Headless {
 public:
  Headless(const val& helpers, const val& texts)
      : bridge_(helpers), catalog_(bridge_.read(texts).value()) {}

  template <Expected<Value> (*Call)(const Value&, const Value&, const Catalog&)>
  val call(const val& first, const val& second) {
    return bridge_.reply(
        [&] {
          return bridge_.read(first).and_then([&](const Value& points) {
            return bridge_.read(second).and_then(
                [&](const Value& options) { return Call(points, options, catalog_); });
          });
        },
        catalog_);
  }

 private:
  Bridge bridge_;
  Catalog catalog_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(headless) {
  emscripten::class_<Headless>("Headless")
      .constructor<const val&, const val&>()
      .function("cluster", &Headless::call<api::clusterCall>);
}

}  // namespace clusterlab::platform
