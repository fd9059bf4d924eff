#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include "model/gltf/compression.hpp"

namespace orbitlab::app::gltf {
namespace {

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
