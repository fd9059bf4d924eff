# ./run portability: what a Debian machine can find out about Windows and macOS.

# Unpacks Debian 13's source of RapidCheck. It asks the machine's own mirror, and leaves the machine's
# package lists alone.
fetch_rapidcheck() {
  local folder=$root/.deps/rapidcheck apt
  [ -d "$folder/src" ] && return
  echo "orbitlab: fetching the source of RapidCheck" >&2
  mkdir -p "$folder/lists/partial"
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) trixie main' \
    "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u >"$folder/sources.list"
  apt=(apt-get -qq -o Acquire::Retries=5 -o "APT::Sandbox::User=$(id -un)" -o "Dir::Cache=$folder"
    -o "Dir::Etc::sourcelist=$folder/sources.list" -o Dir::Etc::sourceparts=- -o "Dir::State::lists=$folder/lists")
  "${apt[@]}" update
  (cd "$folder" && "${apt[@]}" source --tar-only rapidcheck >/dev/null && tar -xf rapidcheck_*.orig.tar.*)
}

with_wine() {
  WINEPREFIX=$root/.deps/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' DISPLAY= LC_ALL=C.UTF-8 \
    WINEPATH="Z:$root/.deps/windows/Library/bin;Z:$root/.deps/windows" RC_PARAMS=seed=1 "$@"
}

portability() {
  install_prefix cross tests/portability/cross.yml
  fetch_debian_source googletest rapidcheck
  build mingw all
}
