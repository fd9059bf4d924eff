# What the sandbox needs to build and run. ./run installs it in .deps/build.
name: orbitlab
channels:
  - conda-forge
dependencies:
  - cxx-compiler=2.0
  - binutils # Otherwise CMake takes the system's ar, if it has one.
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
  - utfcpp=4
  - meshoptimizer=1.0
  - eigen=5.0
  - sdl3=3 # For the touch example.
  - gtest=1.17
  - rapidcheck
  - benchmark=1.9
