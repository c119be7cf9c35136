#include "api/prototype_fields.hpp"

#include "core/input/matrix.hpp"
#include "core/prototypes.hpp"

namespace clusterlab::api {

void addPrototypeFields(const Model& model, Value::Object& fields) {
  const auto addList = [&fields](const char* key, Value::List list) {
    if (!list.empty()) fields.emplace_back(key, std::move(list));
  };
  fields.emplace_back("centers", writeMatrix(model.centers));
  Value::List covariances;
  for (const Covariance& covariance : model.covariances) {
    covariances.push_back(writeMatrix(covariance.matrix));
  }
  addList("covariances", std::move(covariances));
  addList("priors", Value::List(model.priors.begin(), model.priors.end()));
  addList("scales", Value::List(model.scales.begin(), model.scales.end()));
  addList("radii", Value::List(model.radii.begin(), model.radii.end()));
  if (!model.lines.empty()) fields.emplace_back("directions", writeMatrix(directionsOf(model)));
}

}  // namespace clusterlab::api
