# shellcheck shell=bash
# A Windows machine, as far as Wine is one. Source it from the repository's root, after scripts/common.sh.
# Its drive C: and its programs stay in target/wine.

WINDOWS_TARGET=x86_64-pc-windows-gnu
WINE_HOME=$PWD/target/wine

# use_wine LOCALE: starts the machine afresh, and makes Cargo run the target's tests on it. It stops with the shell.
use_wine() {
  need wine wine wine64
  # Without this, a process now and then finds its addresses taken, and fails to start.
  [ -e /usr/lib/wine/wine64-preloader ] || apt_install wine64-preloader
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  export WINEPREFIX=$WINE_HOME/prefix WINEDEBUG=-all
  # No window opens, and nothing is added to this machine's menus.
  export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d"
  unset DISPLAY WAYLAND_DISPLAY
  use_wine_locale "$1"
  use_windows_tools

  mkdir -p "$WINEPREFIX"
  stop_wine
  # Wine's services would otherwise start again for each test program.
  wineserver --persistent
  trap stop_wine EXIT
  # Node refuses Wine's default, Windows 7.
  wine winecfg -v win10 >/dev/null 2>&1
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" scripts/wine/bcryptprimitives.c

  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
  # The main thread gets 1 MB from Microsoft's linker, which builds the release, and twice that from this one.
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-C link-arg=-Wl,--stack,1048576"
}

stop_wine() {
  wineserver --kill || true
  wineserver --wait
}

# use_wine_locale LOCALE: Wine takes its language and code page from LC_ALL: 1252 for en_US, and 949 for ko_KR.
use_wine_locale() {
  [ -e /usr/share/i18n/locales/"$1" ] || apt_install locales
  export LOCPATH=$WINE_HOME/locales
  mkdir -p "$LOCPATH"
  [ -d "$LOCPATH/$1.UTF-8" ] || localedef --inputfile "$1" --charmap UTF-8 "$LOCPATH/$1.UTF-8"
  export LC_ALL=$1.UTF-8
}

# use_windows_tools: puts Windows builds of Python, GCC, Java, Node and Rust on Wine's PATH, for learners' programs.
use_windows_tools() {
  local tools=$WINE_HOME/tools toolchain=1.95.0-$WINDOWS_TARGET
  if [ ! -e "$tools/complete" ]; then
    step "Installing compilers for Windows into target/wine"
    rm -rf "$tools"
    conda_install "$tools" --platform win-64 python=3.12 m2w64-gcc nodejs=20 openjdk=21
    # Rust would link with this GCC, which is too old for it, in place of its own.
    rm "$tools/Library/mingw-w64/bin/x86_64-w64-mingw32-gcc.exe"
    RUSTUP_HOME=$tools/rustup rustup toolchain install "$toolchain" \
      --force-non-host --profile minimal --no-self-update
    touch "$tools/complete"
  fi
  WINEPATH=$(printf "Z:%s;" "$tools"{,/Library/{,mingw-w64/,lib/jvm/}bin,"/rustup/toolchains/$toolchain/bin"})
  export WINEPATH=${WINEPATH//\//\\}
}
