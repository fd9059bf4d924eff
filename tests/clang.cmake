# The toolchain of the clang in .deps/tools. It has no C++ library of its own, and borrows that of the
# usual compiler.
get_filename_component(deps ${CMAKE_CURRENT_LIST_DIR}/../.deps ABSOLUTE)
execute_process(COMMAND ${deps}/build/bin/c++ -print-libgcc-file-name
  OUTPUT_VARIABLE libgcc OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${deps}/build/bin/c++ -print-sysroot
  OUTPUT_VARIABLE sysroot OUTPUT_STRIP_TRAILING_WHITESPACE)
get_filename_component(gcc_folder ${libgcc} DIRECTORY)

set(CMAKE_CXX_COMPILER ${deps}/tools/bin/clang++-22)
set(CMAKE_CXX_FLAGS_INIT
  "\"--gcc-install-dir=${gcc_folder}\" \"--sysroot=${sysroot}\" \"-isystem${deps}/build/include\"")
set(CMAKE_EXE_LINKER_FLAGS_INIT
  "\"-L${deps}/build/lib\" \"-Wl,--disable-new-dtags,-rpath,${deps}/build/lib\"")
