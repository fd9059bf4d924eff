# The toolchain for Windows programs that Wine can run. `long double` has 64 bits, as with MSVC and on
# Apple's processors.
get_filename_component(deps ${CMAKE_CURRENT_LIST_DIR}/../../.deps ABSOLUTE)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER ${deps}/cross/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER ${deps}/cross/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER ${deps}/cross/bin/x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT "-mlong-double-64 -Wa,-mbig-obj")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -s")
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static -s")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
