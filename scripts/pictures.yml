# What joins the frames of the README's animation. ./run pictures installs it in .deps/pictures.
name: orbitlab-pictures
channels:
  - conda-forge
dependencies:
  - imagemagick=7
