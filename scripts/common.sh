# shellcheck shell=bash
# Sourced by the other scripts: where things are, and how to get what is missing.

top=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck disable=SC2034
build=${TABLA_BUILD:-$top/build}
# shellcheck disable=SC2034
cores=$(getconf _NPROCESSORS_ONLN)

# Each is DEBIAN-PACKAGE:SIGN, where the sign that it is there is a command, a path or a .pc file.
# shellcheck disable=SC2034
build_needs=(
  gcc:cc libc6-dev:stdio.h make:make autoconf:autoreconf automake:automake pkgconf:pkg-config
  libglib2.0-dev:glib-2.0.pc libreadline-dev:readline.pc libjansson-dev:jansson.pc
  libarchive-dev:libarchive.pc zlib1g-dev:zlib.pc libsqlite3-dev:sqlite3.pc
)
# shellcheck disable=SC2034
test_needs=(libcriterion-dev:criterion.pc python3:python3 jq:jq)

is_present() {
  case $1 in
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    *.h) echo "#include <$1>" | cc -E - >/dev/null 2>&1 ;;
    /*) [ -e "$1" ] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Installs the missing packages on Debian and its kin; elsewhere, names them and fails.
need() {
  local entry missing=() as_root=()

  for entry; do
    is_present "${entry#*:}" || missing+=("${entry%%:*}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! is_present apt-get; then
    echo "Please install these, named as in Debian, and try again: ${missing[*]}" >&2
    return 1
  fi
  if [ "$(id -u)" -ne 0 ]; then
    if ! is_present sudo; then
      echo "Please run this as root, and try again: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing Debian packages: ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable source need not stop the installation.
  "${apt[@]}" update >&2 </dev/null || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Runs a command, showing its output only if it fails.
quietly() {
  local output

  output=$("$@" 2>&1 </dev/null) && return
  printf '%s\n' "$output" >&2
  return 1
}
