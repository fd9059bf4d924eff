# What the bridges run on, beside the packages of package.json. ./run peers installs it in .deps/peers.
name: orbitlab-peers
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - python=3.12
  - matplotlib-base=3.11.2
  - vtk-base=9.7.0
