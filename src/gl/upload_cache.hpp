#pragma once

#include <GLES3/gl3.h>

#include <map>
#include <memory>

namespace clusterlab::gl {

/// Keeps a GL object for each shared array, for as long as the array lives.
template <class Object>
class UploadCache {
 public:
  /// `upload` fills the object the first time.
  template <class Data, class Upload>
  GLuint objectFor(const std::shared_ptr<const Data>& data, Upload upload) {
    const auto [entry, isNew] = objects_.try_emplace(data);
    if (isNew) upload(entry->second.id(), *data);
    return entry->second.id();
  }

  void sweep() {
    std::erase_if(objects_, [](const auto& entry) { return entry.first.expired(); });
  }

 private:
  std::map<std::weak_ptr<const void>, Object, std::owner_less<>> objects_;
};

}  // namespace clusterlab::gl
