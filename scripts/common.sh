# shellcheck shell=bash
# What the scripts share. Source it from the repository's root.

step() { printf '\n== %s (at %d s)\n' "$*" "$SECONDS"; }

# apt_install PACKAGE...
apt_install() {
  if ! command -v apt-get >/dev/null; then
    echo "error: the tests need $*: install that with this system's package manager" >&2
    exit 2
  fi
  step "Installing $*"
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# need COMMAND PACKAGE...: installs the Debian packages unless the command is there.
need() {
  command -v "$1" >/dev/null || apt_install "${@:2}"
}

# use_rust_target TARGET: makes sure that the Rust on the PATH has the target. If rustup cannot add it, this puts
# another Rust on the PATH, so call it in a subshell.
use_rust_target() {
  local home=$PWD/target/rust/$1 version=1.94.0
  # conda-forge's compiler and library must be of one version, and not every version is at hand for every target.
  [[ $1 != wasm32-* ]] || version=1.96.0
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  if [ ! -d "$home/lib/rustlib/$1" ]; then
    step "Installing Rust's target $1"
    command -v rustup >/dev/null && rustup target add "$1" && return
    if ! conda_install "$home" "rust=$version" "rust-std-$1=$version"; then
      echo "error: Rust lacks the target $1, and neither rustup nor micromamba could add it" >&2
      exit 2
    fi
  fi
  PATH=$home/bin:$PATH
}

# conda_install FOLDER ARGUMENT...: makes the folder, with packages from conda-forge.
conda_install() {
  if ! command -v micromamba >/dev/null; then
    echo "error: micromamba is needed to install ${*:2}: see https://mamba.readthedocs.io" >&2
    return 2
  fi
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

# clippy_for TARGET [ARGUMENT...]: checks the code and the tests as another system would compile them.
clippy_for() (
  use_rust_target "$1"
  cargo clippy --locked --all-targets --target "$@" -- -D warnings
)

# use_venv: activates .venv, with the Python tools that the checks need.
use_venv() {
  if ! cmp -s python/requirements-dev.txt .venv/requirements-dev.txt; then
    step "Installing Python tools into .venv"
    python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    python3 -m venv .venv
    .venv/bin/python -m pip install --quiet --requirement python/requirements-dev.txt
    cp python/requirements-dev.txt .venv/
  fi
  # shellcheck source=/dev/null
  source .venv/bin/activate
}

# use_npm FOLDER: installs the packages that the folder's lock file names.
use_npm() {
  need npm nodejs npm
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    npm ci --prefix "$1" --engine-strict --no-audit --no-fund
}

# use_command: exports MAZEBREAK_BIN, unless it already names the command.
use_command() {
  if [ -z "${MAZEBREAK_BIN:-}" ]; then
    cargo build --locked --quiet --package mazebreak-cli
    MAZEBREAK_BIN=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)/debug/mazebreak
  fi
  export MAZEBREAK_BIN
}

# use_chromium: exports CHROMIUM, unless it already names a browser.
use_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null || apt_install chromium fonts-noto-cjk
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}
