# shellcheck shell=bash
# What CI needs besides Rust. All but the system's packages go under target/.

TOOLS="$PWD/target/tools"
OLD_RUST="$TOOLS/rust-1.73/bin"
OLD_PYTHON="$TOOLS/python-3.8/bin/python"
BOJ_TOOLS="$TOOLS/boj/bin"
LEETCODE_TOOLS="$TOOLS/leetcode-2026-06/bin"
NEWEST_TOOLS="$TOOLS/newest/bin"
SHELLS="$TOOLS/shells/bin"
LINTERS="$TOOLS/linters/bin"
# A standard library works only with its own compiler, so they come as a set.
CROSS_VERSION=1.94.0
CROSS_RUST="$TOOLS/rust-$CROSS_VERSION/bin"
CROSS_TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu)
# Each program, and the Debian package that has it.
PACKAGES=(gcc:gcc g++:g++ clang++:clang llvm-symbolizer:llvm
    javac:default-jdk-headless python3:python3 pypy3:pypy3 node:nodejs npm:npm
    go:golang-go shellcheck:shellcheck wine:wine x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
    qemu-aarch64:qemu-user aarch64-linux-gnu-gcc:gcc-aarch64-linux-gnu)

install_system_packages() {
    local missing=() pair
    for pair in "${PACKAGES[@]}"; do
        command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
    done
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    [[ -e /usr/lib/wine/wine64 ]] || missing+=(wine64)
    [[ -e /usr/aarch64-linux-gnu/lib/crt1.o ]] || missing+=(libc6-dev-arm64-cross)
    compgen -G '/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.asan*' >/dev/null || missing+=(libclang-rt-dev)
    if ((${#missing[@]})); then
        local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
        ((EUID == 0)) || apt=(sudo "${apt[@]}")
        "${apt[@]}" update
        "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
    fi
}

install_tools() {
    install_system_packages
    if ! cargo clippy --version || ! rustfmt --version; then
        rustup component add clippy rustfmt
    fi
    if [[ ! -x "$LINTERS/mypy" ]]; then
        python3 -m venv "$TOOLS/linters"
        "$LINTERS/pip" install --quiet ruff==0.14.0 mypy==1.18.2
    fi
    [[ -x "$LINTERS/oxlint" ]] || npm install --silent --global --prefix "$TOOLS/linters" oxlint@1.14.0
    from_conda_forge "$OLD_PYTHON" python=3.8
    from_conda_forge "$OLD_RUST/rustc" rust=1.73.0
    from_conda_forge "$BOJ_TOOLS/node" gxx=11 openjdk=11 python=3.11 nodejs=16
    from_conda_forge "$LEETCODE_TOOLS/node" gxx=14 clangxx=19 compiler-rt=19 llvm-tools=19 openjdk=25 \
        python=3.14 sortedcontainers nodejs=22 go-nocgo=1.23 rust=1.88
    # They are named, so that a new release cannot fail a change that has nothing to do with it.
    from_conda_forge "$NEWEST_TOOLS/node" gxx=16 clangxx=23 compiler-rt=23 openjdk=25 \
        python=3.15 nodejs=26 go-nocgo=1.26 rust=1.96
    # What conda-forge's Clang builds must find conda-forge's libraries.
    echo '-Wl,-rpath,<CFGDIR>/../lib' | tee {"$LEETCODE_TOOLS","$NEWEST_TOOLS"}/clang++.cfg >/dev/null
    from_conda_forge "$SHELLS/pwsh" zsh powershell
    local libraries=("${CROSS_TARGETS[@]/#/rust-std-}")
    from_conda_forge "$CROSS_RUST/rustc" "rust=$CROSS_VERSION" "${libraries[@]/%/=$CROSS_VERSION}"
}

# Installs packages so that the program $1 is there, unless it is already.
from_conda_forge() {
    [[ -x $1 ]] || create_from_conda_forge "${1%/bin/*}" "${@:2}"
}

# Makes the folder $1, with the packages from $2 on.
create_from_conda_forge() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "error: CI gets its other compilers with micromamba, mamba or conda; install one" >&2
        return 1
    }
    # A package for Windows asks for a Windows host, which neither Wine nor a type check needs.
    CONDA_OVERRIDE_WIN=10 "$conda" create --yes --quiet --prefix "$1" \
        --override-channels --channel conda-forge "${@:2}"
}
