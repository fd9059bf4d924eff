#pragma once

#include "orbitlab/camera.hpp"
#include "orbitlab/detail/option_table.hpp"

namespace orbitlab::detail {

/// A camera whose parameters are the members of an options struct.
template <class OptionsType>
class ConfiguredCamera : public Camera {
 public:
  using Options = OptionsType;

  [[nodiscard]] const Options& options() const { return options_; }

  /// Keeps the stored state. Throws Error, with nothing changed, for an option out of range.
  void set_options(const Options& options) {
    option_table<Options>().require_valid(options);
    options_ = options;
    on_options_changed();
  }

  [[nodiscard]] std::span<const Parameter> parameters() const final {
    return option_table<Options>().parameters();
  }

  [[nodiscard]] std::optional<double> parameter(std::string_view key) const final {
    return option_table<Options>().get(options_, key);
  }

  bool set_parameter(std::string_view key, double value) final {
    if (!option_table<Options>().set(options_, key, value)) return false;
    on_options_changed();
    return true;
  }

 protected:
  explicit ConfiguredCamera(const Options& options) : options_(options) {
    option_table<Options>().require_valid(options);
  }

  virtual void on_options_changed() = 0;

 private:
  Options options_;
};

}  // namespace orbitlab::detail
