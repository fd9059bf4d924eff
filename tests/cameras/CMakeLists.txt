# What the library's tests need besides the *_test.cpp files.
target_sources(cameras_tests PRIVATE driving.cpp)

add_executable(restore_view programs/restore_view.cpp)
target_include_directories(restore_view PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(restore_view PRIVATE orbitlab_lab)
add_dependencies(cameras_tests restore_view)

add_executable(allocation_tests programs/allocations.cpp)
target_link_libraries(allocation_tests PRIVATE orbitlab_test_support orbitlab_lab)
gtest_discover_tests(allocation_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS cameras)
