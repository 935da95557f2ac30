# Finds or installs the programs that CI needs. Sourced by .ci/run and by its steps.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/tenure-ci
# What javac needs to run Error Prone.
CHECKED_JAVAC=(-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -XDcompilePolicy=simple --should-stop=ifError=FLOW
  -J--add-opens=jdk.compiler/com.sun.tools.javac.{api,file,main,model,parser,processing,tree,util,code,comp}=ALL-UNNAMED)
# What makes Maven leave out Error Prone's and NullAway's checks.
WITHOUT_LINT=(-Derrorprone.flags=-XepDisableAllChecks -Dnullaway.flags=-XepOpt:NullAway:OnlyNullMarked=true)

# Prints the folders of the modules that users get as jars, with commas between.
published_modules() {
  local module
  for module in $(sed -n 's|^    <module>\(.*\)</module>|\1|p' pom.xml); do
    grep -q -e '<packaging>pom<' -e '<maven.install.skip>true<' "$module/pom.xml" || echo "$module"
  done | paste -sd,
}

# clone_into FOLDER clones the repository through a URL, and adds the changes that are not committed.
clone_into() {
  git clone -q "file://$PWD" "$1"
  git -C "$1" --work-tree="$PWD" add --all
  git -C "$1" checkout -q .
  git -C "$1" clean -q -d --force
  # The checkout's build runs Error Prone on these same sources.
  mkdir -p "$1/.mvn"
  printf '%s\n' "${WITHOUT_LINT[@]}" >>"$1/.mvn/maven.config"
}

# side_by_side FIRST SECOND runs two functions at once, and fails if either does. The output of the
# second is held back until both have ended.
side_by_side() (
  log=$(mktemp)
  trap 'cat "$log"; rm "$log"' EXIT
  # Nothing goes through this pipe. Unlike jobs in the background, both sides stop on Ctrl-C.
  "$2" >"$log" 2>&1 | "$1"
)

# apt_install PACKAGE... installs those of the Debian packages that are missing.
apt_install() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# conda_install NAME SPEC... makes the environment $TOOLS/NAME, unless it is there.
conda_install() {
  ! compgen -G "$TOOLS/$1/conda-meta/*.json" >/dev/null || return 0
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
