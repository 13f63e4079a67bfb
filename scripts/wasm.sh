# shellcheck shell=bash
# Builds a crate for the web. Source it from the repository's root, after scripts/common.sh.
# What it compiles, wasm-bindgen included, stays in target/wasm.

WASM_TARGET=wasm32-unknown-unknown
WASM_HOME=$PWD/target/wasm

# build_wasm CRATE FOLDER [FLAG...]: writes the crate's module and its bindings. The flags are wasm-bindgen's.
# PROFILE may name another Cargo profile, and FEATURES the only features to build.
build_wasm() {
  local profile=${PROFILE:-wasm}
  wasm_cargo build --profile "$profile" --package "$1" ${FEATURES:+--no-default-features --features "$FEATURES"}
  wasm_bindgen --target web --remove-name-section --remove-producers-section --out-dir "$2" "${@:3}" \
    "$WASM_HOME/$WASM_TARGET/$profile/${1//-/_}.wasm"
}

# wasm_cargo COMMAND [ARGUMENT...]: cargo, for WebAssembly with SIMD, without which searches are many times slower.
wasm_cargo() (
  use_rust_target "$WASM_TARGET"
  RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+simd128" \
    cargo "$1" --locked --target "$WASM_TARGET" --target-dir "$WASM_HOME" "${@:2}"
)

# wasm_bindgen ARGUMENT...: the command, which must be of the same version as the crate in Cargo.lock.
wasm_bindgen() (
  version=$(cargo pkgid --locked wasm-bindgen)
  version=${version##*@}
  PATH=$WASM_HOME/bindgen/bin:$PATH
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    step "Installing wasm-bindgen $version into target/wasm"
    # Optimising it would take minutes, and save a second or two.
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --locked --debug --root "$WASM_HOME/bindgen" \
      --bin wasm-bindgen "wasm-bindgen-cli@$version"
  fi
  wasm-bindgen "$@"
)
