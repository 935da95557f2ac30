# Finds or installs the programs that CI needs. Sourced by .ci/run and by its steps.

PUBLISHED_MODULES=runtime/core,runtime/memory,runtime/opengl,processor,errorprone-checks,archunit-rules
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tenure-ci

apt_install() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2 &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# conda_install NAME SPEC... makes the environment $TOOLS/NAME.
conda_install() {
  if ! command -v micromamba >/dev/null; then
    echo "Cannot install ${*:2}: install it yourself, or put micromamba on the PATH." >&2
    return 1
  fi
  micromamba create -y -q -p "$TOOLS/$1" -c conda-forge "${@:2}" >&2
}

# Prints the home of a JDK of this feature version, or fails.
find_jdk() {
  local given=JDK$1_HOME home
  for home in "${!given:-}" "${JAVA_HOME:-}" /usr/lib/jvm/* "$TOOLS/jdk$1/lib/jvm"; do
    if [ -x "$home/bin/javac" ] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      (cd "$home" && pwd -P)
      return
    fi
  done
  return 1
}

# As find_jdk, but installs the JDK first if there is none.
require_jdk() {
  find_jdk "$1" && return
  apt_install "openjdk-$1-jdk-headless" && find_jdk "$1" && return
  echo "Debian gave no JDK $1, so trying conda-forge." >&2
  conda_install "jdk$1" "openjdk=$1" && find_jdk "$1"
}

# must_fail_with PATTERN COMMAND... passes if the command fails and prints a line that matches.
must_fail_with() {
  local output
  if output=$("${@:2}" 2>&1); then
    printf '%s\nThis should have failed with %s: %s\n' "$output" "$1" "${*:2}" >&2
    return 1
  fi
  if ! grep -e "$1" <<<"$output"; then
    printf '%s\nThis failed, but not with %s: %s\n' "$output" "$1" "${*:2}" >&2
    return 1
  fi
}
