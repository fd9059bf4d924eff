# Tools for the tests and the linters. ./run installs them in .deps/tools.
# They have a prefix of their own because this Mesa would replace the user's graphics driver.
name: orbitlab-tools
channels:
  - conda-forge
dependencies:
  - mesa-llvmpipe
  - libopengl
  - xorg-xvfb-server
  - xdotool
  - clang-tools=22
  - clang=22
  - compiler-rt=22
  - git
