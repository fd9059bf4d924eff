#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "orbitlab/error.hpp"

namespace orbitlab::app::platform {

/// An entry of a table in a compiled file. Throws Error if the file ends before it does.
template <class Record>
Record record_in(std::string_view bytes, std::uint64_t table_offset, std::uint64_t index = 0) {
  if (table_offset > bytes.size() || (index + 1) * sizeof(Record) > bytes.size() - table_offset) {
    throw Error("the file is cut short; build it again");
  }
  Record record{};
  std::memcpy(&record, bytes.data() + table_offset + index * sizeof(Record), sizeof(Record));
  return record;
}

}  // namespace orbitlab::app::platform
