#pragma once

#include "orbitlab/camera.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::app {

/// A camera whose code is elsewhere, so that the values of its parameters are kept here.
class PluginCamera : public Camera {
 public:
  explicit PluginCamera(Spec values) : values_(std::move(values)) {}

  [[nodiscard]] std::span<const Parameter> parameters() const final { return values_.parameters(); }

  [[nodiscard]] std::optional<double> parameter(std::string_view key) const final {
    if (values_.find(key) == nullptr) return std::nullopt;
    return values_.get(key);
  }

  bool set_parameter(std::string_view key, double value) final {
    const Parameter* found = values_.find(key);
    if (found == nullptr || !found->allows(value)) return false;
    if (!send_parameter(static_cast<std::size_t>(found - parameters().data()), value)) return false;
    values_.set(key, value);
    return true;
  }

 protected:
  /// `value` is in range. False if it is refused.
  virtual bool send_parameter(std::size_t index, double value) = 0;

 private:
  Spec values_;
};

}  // namespace orbitlab::app
