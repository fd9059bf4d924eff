# Each folder here holds files that one release stored, and in replay.json the poses in which its
# recording ends. They are never changed to make a test pass.
orbitlab_tests(release *_test.cpp orbitlab_storage)
add_dependencies(release_tests orbitlab)
