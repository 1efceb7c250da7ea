# Sourced by the other scripts: moves to the project's root and puts the tools it needs on the PATH.
# What is installed already is used if it suffices. The rest goes into a cache that every checkout shares.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

tools=${TAMARACK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tamarack}
bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"$/\1/p' Cargo.toml)
# Either Trunk builds the page. conda-forge has only the older, whose source does not compile with GCC 16.
conda_trunk_version=0.21.14
cargo_trunk_version=0.22.1
export PATH="$PWD/node_modules/.bin:$tools/cargo/bin:$tools/conda/bin:$tools/node/bin:$PATH"
# Trunk accepts only true or false here.
if [ -n "${NO_COLOR+set}" ]; then export NO_COLOR=true; fi

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# Panic messages would otherwise name the builder's folders. Unlike RUSTFLAGS, this is not split at spaces.
hide_own_folders() { export CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"; }

# Runs a Cargo command on the server. With one profile and one set of flags, its many libraries are compiled only once.
for_server() (
  hide_own_folders
  cargo "$1" --locked --profile server -p tamarack-server "${@:2}"
)

has_rust_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$1" ]; }

need_rust() {
  has cc || fail "Rust needs a C compiler, cc. Install build-essential on Debian or Ubuntu, or run xcode-select --install on macOS."
  if has_rust_target wasm32-unknown-unknown; then return; fi
  if has micromamba; then
    micromamba create -y -q -p "$tools/conda" -c conda-forge \
      rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=$conda_trunk_version
    hash -r
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  else
    fail "Rust with its WebAssembly target is needed. Install rustup (https://rustup.rs), then run this again."
  fi
}

# The oldest that every package in package-lock.json accepts.
node_version=22.12.0

has_node() {
  has node && has npm || return
  [ "$(printf '%s\n' $node_version "$(node -p process.versions.node)" | sort -V | head -n 1)" = $node_version ]
}

need_node() {
  if has_node; then return; fi
  has micromamba || fail "Node.js $node_version or newer is needed (https://nodejs.org)."
  micromamba create -y -q -p "$tools/node" -c conda-forge "nodejs>=$node_version,<23"
  hash -r
}

install_bindgen() {
  # Optimising it would take minutes, and save under two seconds of each build.
  CARGO_PROFILE_DEV_DEBUG=false \
    cargo install wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen --debug --force --root "$tools/cargo" "$@"
}

# Everything that building the page takes.
need_build_tools() {
  need_rust
  has trunk || cargo install trunk --version $cargo_trunk_version --locked --root "$tools/cargo"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen_version" ]; then
    if ! install_bindgen --locked; then
      # A registry's mirror may lack one of the locked versions.
      echo "warning: wasm-bindgen-cli did not install with its locked dependencies. Trying their newest versions." >&2
      install_bindgen
    fi
    hash -r
  fi
}

need_linters() {
  need_rust
  if ! cargo clippy --version >/dev/null 2>&1 || ! cargo fmt --version >/dev/null 2>&1; then
    rustup component add clippy rustfmt
  fi
  need_node_packages
}

# These include wasm-opt and the tests' fonts.
need_node_packages() {
  need_node
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then npm ci --no-audit --no-fund; fi
}

can_install_packages() { [ "$(id -u)" = 0 ] && grep -qx 'ID=debian' /etc/os-release 2>/dev/null; }

install_packages() { apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "$@"; }

# The tests drive $CHROMIUM, else one on the PATH, else Playwright's own.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then return; fi
  if can_install_packages; then
    # The font is for Chinese, Japanese and Korean, whose layouts would otherwise be tested with narrow empty boxes.
    local packages=(chromium chromium-headless-shell fonts-wqy-microhei)
    dpkg -s "${packages[@]}" >/dev/null 2>&1 || install_packages "${packages[@]}"
  elif ! has chromium && ! has chromium-browser && ! has google-chrome; then
    playwright install chromium
  fi
}

# The system's own where there are any, else Playwright's.
need_firefox_and_webkit() {
  if has firefox-esr && has WebKitWebDriver && has xvfb-run; then return; fi
  if can_install_packages; then
    install_packages firefox-esr webkit2gtk-driver xvfb xauth
  else
    playwright install firefox webkit
  fi
}

# Prints the folder of PostgreSQL's programs. Debian keeps them off the PATH.
find_postgres() {
  local initdb
  for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb "$tools/postgres/bin/initdb"; do
    if [ -x "$initdb" ]; then dirname "$initdb" && return; fi
  done
  return 1
}

# The server's tests start a cluster of their own, with the programs in $POSTGRES_BIN.
need_postgres() {
  if [ -z "${POSTGRES_BIN:-}" ] && ! find_postgres >/dev/null; then
    if can_install_packages; then
      install_packages postgresql
    elif has micromamba; then
      micromamba create -y -q -p "$tools/postgres" -c conda-forge postgresql
    else
      fail "The server's tests need PostgreSQL. Install it, or set POSTGRES_BIN to the folder that has initdb."
    fi
  fi
  POSTGRES_BIN=${POSTGRES_BIN:-$(find_postgres)}
  export POSTGRES_BIN
}
