#!/usr/bin/env bash
# Shading and Bazel's header jars lose what the checks inferred of a library, and nothing else.
set -euo pipefail
source .ci/quickstart.sh
enter_copy_of verification/platforms/src/test/resources/library

mvn -B -q dependency:build-classpath -Dmdep.outputFile=tools.txt
tools=$(cat tools.txt)

check() {
  "$JDK25_HOME/bin/javac" "${CHECKED_JAVAC[@]}" -Xplugin:Tenure -proc:none -processorpath "$tools" "$@"
}

# finds JAR NAMES passes if the game, compiled against the jar, has findings on just these variables.
finds() {
  check -cp "$1:$tools" -d game Game.java 2>&1 | tee output || true
  [ "$(grep -E ': (error|warning): ' output | cut -d"'" -f2 | xargs)" = "$2" ]
}

check -cp "$tools" -d target/classes lib/Scratch.java
mvn -B -q jar:jar shade:shade
"$JDK25_HOME/bin/java" -XX:TieredStopAtLevel=1 -cp "$tools" com.google.turbine.main.Main \
  --sources lib/Scratch.java --classpath ${tools//:/ } --javacopts --release 17 -- --output header.jar

finds target/library-1.jar 'inferred declared'
finds header.jar declared
sed -i 's/import lib/import shaded.lib/' Game.java
finds target/shaded.jar declared
grep 'Note: .*shaded/lib/Scratch.tenure' output
