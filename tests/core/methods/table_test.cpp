#include "core/method.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("each method is found by its id") {
  for (const Method* method : methods()) CHECK(methodNamed(method->id) == method);
  CHECK(methods().front()->id == "kmeans");
  CHECK(methodNamed("k-means") == nullptr);
}

TEST_CASE("each parameter's key is listed once") {
  for (const Method* method : methods()) {
    for (const Parameter* own : method->parameters) {
      CAPTURE(method->id, own->key);
      CHECK(std::ranges::count(allParameters(), own->key, &Parameter::key) == 1);
    }
  }
}

}  // namespace clusterlab::testing
