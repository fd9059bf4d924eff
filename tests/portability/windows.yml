# Packages for Windows that run under Wine. Their interfaces are C, so MinGW can link to them.
# ./run portability installs them in .deps/windows.
name: orbitlab-windows
channels:
  - conda-forge
dependencies:
  - reproc=14.2
  - libpng=1.6
  - zlib
  - libjpeg-turbo=3
  - libwebp-base=1.6
  - python
