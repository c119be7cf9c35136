#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace clusterlab {

struct Field;

/// JSON-like data on its way into or out of the program. Arrays of numbers are held packed.
class Value {
 public:
  using Numbers = std::vector<double>;
  using Integers = std::vector<std::int32_t>;
  using List = std::vector<Value>;
  using Object = std::vector<Field>;

  Value();
  Value(bool flag);
  Value(int number);
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Numbers numbers);
  Value(Integers integers);
  Value(List list);
  Value(Object object);

  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&data_);
  }
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), data_);
  }
  [[nodiscard]] bool isNull() const { return data_.index() == 0; }

  /// The field of an object. Null if there is no such field, or this is no object.
  [[nodiscard]] const Value& operator[](std::string_view key) const;

  /// The value in a few characters, for quoting in a message.
  [[nodiscard]] std::string excerpt() const;

  bool operator==(const Value& other) const;

 private:
  std::variant<std::monostate, bool, double, std::string, Numbers, Integers, List, Object> data_;
};

struct Field {
  std::string key;
  Value value;
  bool operator==(const Field&) const = default;
};

}  // namespace clusterlab
