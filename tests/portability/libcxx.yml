# The headers of the C++ library that Apple's is made from. ./run portability installs them in .deps/libcxx.
name: orbitlab-libcxx
channels:
  - conda-forge
dependencies:
  - libcxx-devel=18
