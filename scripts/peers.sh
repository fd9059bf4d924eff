# ./run peers: the real libraries as plug-ins.

# check_in_chromium PROGRAM [ARGS…]: Xvfb and xdotool are among the tests' tools.
check_in_chromium() {
  if [ "$(uname)" != Linux ] || ! type -P chromium >/dev/null; then
    echo "orbitlab: ./run peers check needs Linux, and chromium on your PATH." >&2
    exit 3
  fi
  install_tools
  PATH=$PATH:$root/.deps/tools/bin exec node "$root/tests/browser/check.mjs" "$@"
}

peers() {
  local folder=$root/cameras/bridges program=$root/build/$preset/orbitlab flags=() name
  install_prefix peers cameras/bridges/environment.yml
  install_packages peers
  build "$preset" orbitlab
  export PATH=$root/.deps/peers/bin:$PATH
  [ "${1:-}" != check ] || check_in_chromium "$program" "${@:2}"
  for name in "$folder"/real-*; do flags+=(--plugin "$name"); done
  case " $* " in
    *" --camera"* | *" --line-up"* | *".orbitlab "* | " list "* | " diagnose "*) ;;
    " score "*)
      "$program" "$@" "${flags[@]}" --line-up "$folder/turntables.orbitlab"
      echo
      flags+=(--line-up "$folder/trackballs.orbitlab")
      ;;
    *)
      for name in three-orbit camera-controls babylon three-arcball matplotlib:fill_window=true vtk; do
        flags+=(--camera "real-$name")
      done
      ;;
  esac
  # The usual sandbox must not come back with cameras that it has no plug-in for.
  case ${1:-} in score | replay | explain | review | diagnose | list) ;; *) flags+=(--fresh) ;; esac
  exec "$program" "$@" "${flags[@]}"
}
