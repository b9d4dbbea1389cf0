# Shared by the project's scripts: installs what is missing, and builds. Chatter goes to standard
# error, so a script's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# A command, a header in angle brackets, a .pc file of pkg-config, or an absolute path.
have() {
  if [[ $1 == \<* ]]; then
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -xc++ - &>/dev/null
  elif [[ $1 == *.pc ]]; then
    pkg-config --exists "${1%.pc}" 2>/dev/null
  elif [[ $1 == /* ]]; then
    [[ -e $1 ]]
  else
    command -v "$1" >/dev/null
  fi
}

# Each argument is THING=PACKAGE. Installs the Debian package of each thing that is missing.
install_missing() {
  local pair packages=() as_root=()
  for pair in "$@"; do have "${pair%=*}" || packages+=("${pair#*=}"); done
  ((${#packages[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "installing ${packages[*]}" >&2
  if have apt-get; then
    # One unreachable source need not stop the others from serving.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
      "${packages[@]}" >&2 </dev/null && return
  fi
  echo "could not install these (their names are Debian's): ${packages[*]}" >&2
  return 1
}

# install_from_conda FOLDER PROGRAM PACKAGE... fills build/FOLDER, unless it has that program.
install_from_conda() {
  local folder=$root/build/$1
  [[ -x $folder/bin/$2 ]] && return
  have micromamba || { echo "could not install these without micromamba: ${*:3}" >&2 && return 1; }
  micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
    "${@:3}" >&2 </dev/null
}

install_build_tools() {
  install_missing "${CXX:-c++}=g++" cmake=cmake ninja=ninja-build
  install_missing '<CLI/CLI.hpp>=libcli11-dev' '<fmt/format.h>=libfmt-dev'
}

install_image_tools() {
  install_missing pkg-config=pkg-config GraphicsMagick.pc=libgraphicsmagick1-dev \
    /usr/include/opencv4/opencv2/imgproc.hpp=libopencv-imgproc-dev libdmtx.pc=libdmtx-dev \
    pangocairo.pc=libpango1.0-dev cairo-pdf.pc=libcairo2-dev libpng.pc=libpng-dev \
    poppler-cpp.pc=libpoppler-cpp-dev \
    /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf=fonts-dejavu-core
}

# Sets $system_python to a Python that is new enough. Ubuntu 22.04 has one beside its usual 3.10.
find_system_python() {
  install_missing python3=python3
  system_python=python3
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' && return
  system_python=python3.11
  install_missing python3.11=python3.11 ||
    { echo "this needs Python 3.11 or later, and python3 is $(python3 --version)" >&2 && return 1; }
}

# Sets $python to one that has the given modules: the system's if it can, else build/venv's.
find_python() {
  local imports
  imports="import $(IFS=,; echo "$*")"
  find_system_python
  for python in "$system_python" "$root/build/venv/bin/python"; do
    "$python" -c "$imports" 2>/dev/null && return
  done
  local packages=("${@/#PIL/pillow}")
  make_venv "${packages[@]/#xdist/pytest-xdist}"
}

install_python_headers() {
  install_missing "$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h=$system_python-dev"
}

# Like find_python, for one that can also build the package. Sets $with_python to CMake's flags.
find_python_to_build_with() {
  find_python numpy nanobind "$@"
  install_python_headers
  with_python=(-DGRIDRAND_PYTHON=ON "-DPython_EXECUTABLE=$(command -v "$python")")
}

# Sets $python to build/venv's, with the given packages at the versions of tools/versions.txt.
make_venv() {
  python=$root/build/venv/bin/python
  find_system_python
  if [[ ! -x $root/build/venv/bin/pip ]]; then
    "$system_python" -c 'import ensurepip' 2>/dev/null || install_missing "$system_python-venv=$system_python-venv"
    "$system_python" -m venv "$root/build/venv" >&2
  fi
  "$python" -m pip install --quiet --constraint "$root/tools/versions.txt" "$@" >&2
}

configure() {
  cmake -S "$root" --preset "$@" >&2 </dev/null
}

# build FOLDER [TARGET...] says nothing when there is nothing to do.
build() {
  local folder=$root/$1
  shift
  [[ $(ninja -C "$folder" -n "$@" 2>&1 </dev/null) == *"no work to do"* ]] ||
    ninja -C "$folder" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "$@" >&2 </dev/null
}
