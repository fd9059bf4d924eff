# What the sandbox needs to build and run, on Linux, macOS and Windows. ./run and run.cmd install it
# in .deps/build. On Windows the compiler is that of Visual Studio 2022, which must be there already.
# A line that is marked for other systems is left out: conda-forge has no such package for them.
name: orbitlab
channels:
  - conda-forge
dependencies:
  - cxx-compiler=2.0
  - cmake
  - ninja
  - imgui=1.92.3
  - implot=0.17
  - glfw=3.5
  - glad=0.1.36
  - glm=1.0
  - libvulkan-headers # ImGui's CMake package asks for them.
  - font-ttf-ubuntu
  - draco=1.5
  - libpng=1.6
  - zlib # CMake's search for libpng asks for its headers.
  - libjpeg-turbo=3
  - libwebp-base=1.6
  - reproc=14.2
  - nlohmann_json=3.12
  - cli11=2.7
  - fmt=12
  - fast_float=8
  - simdutf=8
  - meshoptimizer=1.0 # Not on Windows or Arm
  - eigen=5.0
  - sdl3=3 # For the touch example.
  - gtest=1.17
  - rapidcheck
  - benchmark=1.9
