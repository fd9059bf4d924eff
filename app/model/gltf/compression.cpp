#include "model/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <meshoptimizer.h>

#include "core/helpers.hpp"

namespace orbitlab::app::gltf {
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

ScalarType draco_scalar_type(draco::DataType type) {
  switch (type) {
    case draco::DT_INT8: return ScalarType::int8;
    case draco::DT_UINT8: return ScalarType::uint8;
    case draco::DT_INT16: return ScalarType::int16;
    case draco::DT_UINT16: return ScalarType::uint16;
    case draco::DT_INT32: return ScalarType::int32;
    case draco::DT_UINT32: return ScalarType::uint32;
    case draco::DT_FLOAT32: return ScalarType::float32;
    default: throw Error("its Draco data has a type of number that glTF lacks");
  }
}

DracoAttribute draco_attribute(const draco::PointAttribute& given, std::uint32_t count) {
  DracoAttribute attribute{.layout = {.stride = static_cast<std::size_t>(given.byte_stride()),
                                      .count = count,
                                      .width = given.num_components(),
                                      .type = draco_scalar_type(given.data_type())}};
  attribute.bytes.resize(count * attribute.layout.stride);
  for (std::uint32_t i = 0; i < count; ++i) {
    const draco::AttributeValueIndex value = given.mapped_index(draco::PointIndex(i));
    if (value.value() >= given.size()) throw Error("its Draco data is damaged");
    given.GetValue(value, &attribute.bytes[i * attribute.layout.stride]);
  }
  return attribute;
}

}  // namespace

const Json& meshopt_packing(const Json& view) {
  const Json& ratified = extension(view, "KHR_meshopt_compression");
  return ratified.is_null() ? extension(view, "EXT_meshopt_compression") : ratified;
}

std::uint64_t meshopt_unpacked_size(const Json& packing) {
  return whole_member(packing, "count") * whole_member(packing, "byteStride");
}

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

DracoCounts draco_counts(std::string_view packed) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  draco::DracoHeader header{};
  bool is_sound = draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok();
  if (is_sound && (header.version_major != 2 || header.version_minor != 2 ||
                   header.encoder_type != draco::TRIANGULAR_MESH)) {
    throw Error("its Draco data is not a mesh of version 2.2, which glTF asks for");
  }
  if (is_sound && (header.flags & METADATA_FLAG_MASK) != 0) {
    draco::GeometryMetadata metadata;
    is_sound = draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata);
  }
  const bool is_sequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
  std::uint8_t traversal = 0;
  std::uint32_t first = 0;
  std::uint32_t second = 0;
  if (!is_sound || !(is_sequential || buffer.Decode(&traversal)) ||
      !draco::DecodeVarint(&first, &buffer) || !draco::DecodeVarint(&second, &buffer)) {
    throw Error("its Draco data is damaged");
  }
  return is_sequential ? DracoCounts{second, first} : DracoCounts{first, second};
}

DracoMesh draco_unpacked(std::string_view packed) {
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  draco::Mesh given;
  if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &given).ok()) {
    throw Error("its Draco data is damaged");
  }
  DracoMesh mesh;
  mesh.corners.reserve(std::size_t{3} * given.num_faces());
  for (std::uint32_t i = 0; i < given.num_faces(); ++i) {
    for (const draco::PointIndex& corner : given.face(draco::FaceIndex(i))) {
      mesh.corners.push_back(corner.value());
    }
  }
  for (int i = 0; i < given.num_attributes(); ++i) {
    const draco::PointAttribute& attribute = *given.attribute(i);
    mesh.attributes[attribute.unique_id()] = draco_attribute(attribute, given.num_points());
  }
  return mesh;
}

}  // namespace orbitlab::app::gltf
