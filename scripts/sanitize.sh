# ./run sanitize: the tests under ASan and UBSan, and the threaded ones under TSan.
sanitize() {
  install_tools
  build asan all
  run_tests asan
  build tsan threads_tests
  run_tests tsan --label-regex threads
}
