#!/usr/bin/env bash
# The README's first command builds the scanner in a fresh clone, with Java 17 as the default.
set -euo pipefail
source .ci/tools.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
scan=$PWD/scan

mkdir "$scratch/my game"
cd "$scratch/my game"
cat >Game.java <<'JAVA'
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

class Game {
  MemorySegment load() {
    try (Arena arena = Arena.ofConfined()) {
      return arena.allocate(16);
    }
  }
}
JAVA
# Only a scanner that runs on the JDK 25 knows Arena.
JAVA_HOME=$JDK17_HOME PATH=$JDK17_HOME/bin:$PATH must_fail_with 'Game.java:7: error: ' "$scan" .
