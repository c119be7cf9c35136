#include "app/lab/study.hpp"

#include <new>

namespace clusterlab::app {

bool AnyStudy::advance() {
  if (!job_.running()) return false;
  ++slices_;
  try {
    if (const auto ending = job_.advance(); ending && !*ending) problem_ = ending->error();
  } catch (const std::bad_alloc&) {
    problem_ = outOfMemory();
  }
  return true;
}

}  // namespace clusterlab::app
