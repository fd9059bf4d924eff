# ./run peers: the real libraries as plug-ins.
peers() {
  local folder=$root/cameras/bridges program=$root/build/$preset/orbitlab flags=() name
  install_prefix peers cameras/bridges/environment.yml
  install_packages peers
  build "$preset" orbitlab
  export PATH=$root/.deps/peers/bin:$PATH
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
