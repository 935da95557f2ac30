#!/usr/bin/env bash
# The Gradle quickstart works outside the checkout. An incremental build recompiles only what a
# change reaches, and finds what a clean build finds.
set -euo pipefail
source .ci/quickstart.sh
[ -x "$TOOLS/gradle/bin/gradle" ] || conda_install gradle gradle=9.3.1
enter_copy_of quickstart-gradle
game=src/main/java/com/example/shooter
classes=build/classes/java/main

# A daemon home of its own, so that --stop ends only the daemon that this step started.
gradle() {
  JAVA_HOME=$JDK25_HOME "$TOOLS/gradle/bin/gradle" --console=plain --gradle-user-home "$TOOLS/gradle-home" \
    "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m" \
    -Dorg.gradle.daemon.registry.base="$scratch/daemon" -Dorg.gradle.java.installations.paths="$JDK17_HOME" "$@"
}
trap 'gradle -q --stop; rm -rf "$scratch"' EXIT

# recompiles "A B" fails unless a build now rewrites exactly those top-level classes.
recompiles() {
  touch "$scratch/before"
  gradle -q compileJava
  local rewritten
  rewritten=$(find $classes -name '*.class' ! -name '*$*' -newer "$scratch/before" -printf '%f\n' |
    sed 's/\.class$//' | LC_ALL=C sort | xargs)
  echo "Recompiled: $rewritten"
  [ "$rewritten" = "$1" ] || { echo "Expected: $1" >&2; return 1; }
}

# The incremental build fails in Gun.java, and a clean one with the very same findings.
finds_what_a_clean_build_finds() {
  local finding='Gun.java:.*\[UseAfterReclaim]'
  must_fail_with "$finding" gradle -q compileJava >"$scratch/incremental"
  mkdir "$scratch/clean"
  cp -r src ./*.gradle "$scratch/clean"
  must_fail_with "$finding" gradle -q -p "$scratch/clean" compileJava >"$scratch/full"
  diff <(grep -o "$finding.*" "$scratch/incremental") <(grep -o "$finding.*" "$scratch/full")
  cat "$scratch/incremental"
  rm -r "$scratch/clean"
}

gradle build run | tee "$scratch/log"
[ "$(grep -c 'ArchitectureTest > .* PASSED' "$scratch/log")" = 2 ]

echo "A harmless change to a helper's body:"
sed -i 's/vector.setLength(length);/vector.nor().scl(length);/' $game/Scratch.java
recompiles "Gun Scratch"

echo "A harmless change to its caller:"
sed -i 's/degrees += 7;/degrees += 9;/' $game/Gun.java
recompiles "Gun Shooter"

echo "A mistake in the caller alone, so that the helper is known only by its model file:"
sed -i 's/degrees += 9;/degrees += velocity.x;/' $game/Gun.java
finds_what_a_clean_build_finds
sed -i 's/degrees += velocity.x;/degrees += 9;/' $game/Gun.java
gradle -q compileJava

echo "A change to the helper's body that makes its caller wrong:"
sed -i 's|// Add \(vectors.free(vector);\).*|\1|' $game/Scratch.java
finds_what_a_clean_build_finds
