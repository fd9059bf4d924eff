// meshoptimizer is optional, since it is not packaged for every system.
#ifdef ORBITLAB_HAS_MESHOPT
#include <meshoptimizer.h>
#endif

#include "core/helpers.hpp"
#include "model/gltf/compression.hpp"

namespace orbitlab::app::gltf {

const Json& meshopt_packing(const Json& view) {
  const Json& ratified = extension(view, "KHR_meshopt_compression");
  return ratified.is_null() ? extension(view, "EXT_meshopt_compression") : ratified;
}

std::uint64_t meshopt_unpacked_size(const Json& packing) {
  return whole_member(packing, "count") * whole_member(packing, "byteStride");
}

#ifdef ORBITLAB_HAS_MESHOPT

namespace {

/// Says whether the filter is known, and fits the stride.
bool undo_meshopt_filter(const std::string& filter, void* data, std::size_t count,
                         std::size_t stride) {
  if (filter == "OCTAHEDRAL" && stride <= 8) {
    meshopt_decodeFilterOct(data, count, stride);
  } else if (filter == "COLOR" && stride <= 8) {
    meshopt_decodeFilterColor(data, count, stride);
  } else if (filter == "QUATERNION" && stride == 8) {
    meshopt_decodeFilterQuat(data, count, stride);
  } else if (filter == "EXPONENTIAL") {
    meshopt_decodeFilterExp(data, count, stride);
  } else {
    return filter == "NONE";
  }
  return true;
}

}  // namespace

std::string meshopt_unpacked(const Json& packing, std::string_view packed) {
  const std::size_t count = whole_member(packing, "count");
  const std::size_t stride = whole_member(packing, "byteStride");
  const std::string mode = packing.value("mode", "");
  // The library asserts these conditions, and does not report them.
  const bool is_index = stride == 2 || stride == 4;
  auto* decode = &meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES" && is_index && count % 3 == 0) {
    decode = &meshopt_decodeIndexBuffer;
  } else if (mode == "INDICES" && is_index) {
    decode = &meshopt_decodeIndexSequence;
  } else if (mode != "ATTRIBUTES" || stride == 0 || stride % 4 != 0 || stride > 256) {
    throw Error(fmt::format("its meshopt data cannot be {} of {} bytes in the mode {}", count,
                            stride, in_quotes(mode)));
  }
  // At best, one byte stands for four bytes of each of 256 vertices.
  if (count * stride > 1024 * packed.size()) throw Error("its meshopt data is damaged");
  std::string bytes(count * stride, '\0');
  if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()),
             packed.size()) != 0) {
    throw Error("its meshopt data is damaged");
  }
  const std::string filter = packing.value("filter", "NONE");
  if (mode == "ATTRIBUTES" && !undo_meshopt_filter(filter, bytes.data(), count, stride)) {
    throw Error(fmt::format("its meshopt data of {} bytes cannot have the filter {}", stride,
                            in_quotes(filter)));
  }
  return bytes;
}

#else

std::string meshopt_unpacked(const Json& /*packing*/, std::string_view /*packed*/) {
  throw Error(
      "it is compressed with meshopt, and this orbitlab was built without meshoptimizer; export it "
      "uncompressed, or with Draco");
}

#endif

}  // namespace orbitlab::app::gltf
