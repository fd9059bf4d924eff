#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress_meter.hpp"
#include "model/gltf/json_fields.hpp"
#include "model/model_files.hpp"

namespace orbitlab::app::gltf {

/// False for a URI that holds its data.
inline bool names_file(std::string_view uri) { return !uri.empty() && !uri.starts_with("data:"); }

/// A glTF or GLB file: its JSON, and the bytes that it names, which are read when first asked for.
/// Throws Error with the cause.
class Document {
 public:
  Document(const std::filesystem::path& path, ProgressMeter& meter, ModelFiles& files);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() = default;

  [[nodiscard]] const Json& root() const { return root_; }
  /// Such as "nodes". Null if there is none.
  [[nodiscard]] const Json& list(const char* name) const { return member(root_, name); }

  /// What the "buffer", "byteOffset" and "byteLength" of `range` name.
  std::string_view bytes_in(const Json& range);
  [[nodiscard]] std::string data_in(std::string_view uri) const;

 private:
  void read_glb_text(std::string_view head);
  std::string outline();
  const std::string& buffer_bytes(const Json& buffer);
  [[nodiscard]] std::string glb_bytes() const;

  std::filesystem::path path_;
  ModelFiles* named_files_;
  std::string text_;
  std::vector<std::string_view> long_uris_;  ///< In `text_`.
  Json root_;
  std::optional<std::uint64_t> glb_json_end_;
  std::map<const Json*, const std::string*> buffers_;
  std::map<std::filesystem::path, std::string> files_;
  std::map<const Json*, std::string> embedded_;
};

}  // namespace orbitlab::app::gltf
