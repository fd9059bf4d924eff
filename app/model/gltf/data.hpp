#pragma once

#include <map>
#include <string>
#include <string_view>

#include "model/gltf/accessor.hpp"
#include "model/gltf/compression.hpp"
#include "model/gltf/document.hpp"

namespace orbitlab::app::gltf {

/// A document's buffer views and accessors, unpacked once. What it returns lasts as long as it
/// does. Throws Error with the cause.
class Data {
 public:
  /// Refuses a document whose views would unpack to too much.
  explicit Data(Document& document);

  std::string_view view_bytes(const Json& index);
  /// An accessor with no data of its own may stand for as many zeros as `known_count`, which other
  /// data backs up.
  Accessor accessor(const Json& index, std::uint64_t known_count = 0);
  /// As its JSON declares it; nothing is read.
  [[nodiscard]] std::uint64_t count_in(const Json& accessor_index) const;
  /// `most` is what the primitive's accessors declare.
  DracoMesh draco_mesh(const Json& packing, const DracoCounts& most);

 private:
  void count_unpacked(std::uint64_t bytes);
  /// Fills in the `bytes` and `stride` from the "bufferView" and "byteOffset" of `place`.
  Accessor placed(Accessor accessor, const Json& place);
  std::string dense_bytes(const Json& given, const Accessor& layout, std::uint64_t known_count);

  Document* document_;
  std::map<const Json*, std::string> unpacked_;  ///< By the view or the accessor.
  std::uint64_t unpacked_bytes_ = 0;
};

}  // namespace orbitlab::app::gltf
