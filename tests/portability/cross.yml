# MinGW for Linux. ./run portability installs it in .deps/cross.
name: orbitlab-cross
channels:
  - conda-forge
dependencies:
  - gxx_win-64=15
