# shellcheck shell=bash
# Finds or installs what the build needs. A tool is taken from PATH, else prebuilt, else built with cargo, and whatever
# is installed stays in .tools. Written for the bash 3 of macOS.

# A new version needs its lines in checksums.txt.
TRUNK_VERSION=0.21.14
# Must equal the version of the crate in Cargo.toml.
WASM_BINDGEN_VERSION=0.2.129
BINARYEN_VERSION=121
# Its wheel has the relay that remote play is tested with.
NOSTR_SDK_VERSION=0.45.1
RELEASES=${SHESH_BESH_RELEASES:-https://github.com}

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
TOOLS=$PWD/.tools
export PATH=$TOOLS/bin:$PATH:/usr/games:$HOME/.cargo/bin
# Trunk then takes wasm-bindgen and wasm-opt from PATH.
export TRUNK_OFFLINE=true

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Installs Debian packages if that needs no password.
apt_install() {
  local run=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    run=(sudo "${run[@]}")
  fi
  say "Installing $*"
  "${run[@]}" apt-get update -qq && "${run[@]}" apt-get install -y -qq "$@" >/dev/null
}

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1" | cut -d ' ' -f 1; }

# download PATH FILE: fetches a release archive that checksums.txt pins, and keeps it only if it matches.
download() {
  local pinned actual
  pinned=$(awk -v path="$1" '$2 == path { print $1 }' scripts/lib/checksums.txt)
  if [ -z "$pinned" ]; then
    say "No checksum is pinned for $1, so it is not downloaded"
    return 1
  fi
  if curl -fsL --connect-timeout 5 "$RELEASES/$1" -o "$2"; then
    actual=$(sha256 "$2")
    [ "$actual" = "$pinned" ] && return
    say "Wrong checksum, so $1 is thrown away: its SHA-256 is $actual, but $pinned is pinned"
  fi
  rm -f "$2"
  return 1
}

# from_release TOOL PATH: takes a tool out of its makers' release archive.
from_release() {
  local folder=$TOOLS/$1 found
  mkdir -p "$TOOLS/bin"
  download "$2" "$folder.tgz" || return 1
  # What an earlier archive left must not be taken for this one's.
  rm -rf "$folder"
  mkdir "$folder" && tar -xzf "$folder.tgz" -C "$folder" || return 1
  rm "$folder.tgz"
  found=$(find "$folder" -type f -name "$1" | head -n 1)
  "$found" --version >/dev/null 2>&1 && ln -sf "$found" "$TOOLS/bin/$1"
}

# from_conda TOOL PACKAGE
from_conda() {
  has micromamba && mkdir -p "$TOOLS/bin" &&
    micromamba create -y -q -r "$TOOLS/mamba" -p "$TOOLS/conda-$1" -c conda-forge "$2" >/dev/null &&
    ln -sf "$TOOLS/conda-$1/bin/$1" "$TOOLS/bin/$1"
}

# from_source CRATE ARGUMENTS...
from_source() {
  say "No prebuilt $1 can be had, so cargo builds it. That takes a few minutes, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --root "$TOOLS" --locked --debug --force "$@"
}

install_trunk() {
  say "Installing Trunk $TRUNK_VERSION"
  from_release trunk "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$TRIPLE.tar.gz" ||
    from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_source trunk --version "$TRUNK_VERSION"
}

install_wasm_bindgen() {
  local version=$WASM_BINDGEN_VERSION triple=${TRIPLE/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl}
  say "Installing wasm-bindgen $version"
  from_release wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$triple.tar.gz" ||
    from_source wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen
}

install_wasm_opt() {
  local version=version_$BINARYEN_VERSION system
  system=$(uname -m)-$([ "$(uname -s)" = Darwin ] && echo macos || echo linux)
  say "Installing wasm-opt $BINARYEN_VERSION"
  from_release wasm-opt "WebAssembly/binaryen/releases/download/$version/binaryen-$version-$system.tar.gz" ||
    from_conda wasm-opt "binaryen=$BINARYEN_VERSION" ||
    {
      # Binaryen's makers also publish it for Node, which runs anywhere.
      npm install --silent --no-save --prefix "$TOOLS/binaryen" "binaryen@$BINARYEN_VERSION" &&
        ln -sf "$TOOLS/binaryen/node_modules/.bin/wasm-opt" "$TOOLS/bin/wasm-opt"
    } ||
    from_source wasm-opt
}

need_node_modules() {
  if [ ! node_modules/.package-lock.json -nt package-lock.json ] || [ ! -d node_modules/rolldown ]; then
    say "Installing the npm packages"
    npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error >&2
    touch node_modules/.package-lock.json
  fi
}

need_relay() {
  [ -d "$TOOLS/relay/nostr_sdk-$NOSTR_SDK_VERSION.dist-info" ] && return
  python3 -m pip --version >/dev/null 2>&1 || apt_install python3-pip || return 1
  say "Installing a Nostr relay"
  python3 -m pip install -q --disable-pip-version-check --only-binary :all: --upgrade --target "$TOOLS/relay" \
    "nostr-sdk==$NOSTR_SDK_VERSION" >&2
}

need_build_tools() {
  has cargo || fail "Rust is missing: install it with rustup"
  has node && node -e 'const [major, minor] = process.versions.node.split("."); process.exit(100 * major + +minor < 2019 ? 1 : 0)' ||
    fail "Node 20.19 or later is missing"
  has cc || apt_install build-essential ||
    fail "a C linker is missing: install build-essential, or on macOS run xcode-select --install"
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown
  need_node_modules
  mkdir -p "$TOOLS/bin"
  TRIPLE=$(rustc -vV | sed -n 's/^host: //p')
  has trunk || install_trunk
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN_VERSION" ] || install_wasm_bindgen
  # Older versions cannot read what today's rustc writes.
  [ "$(wasm-opt --version 2>/dev/null | awk '{ print $3 + 0 }')" -ge 116 ] 2>/dev/null || install_wasm_opt
  hash -r
  # Trunk's offline mode keeps cargo offline too.
  cargo fetch --locked
}
