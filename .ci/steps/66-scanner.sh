#!/usr/bin/env bash
# The scanner's jar runs with no flags on JDK 17, says so when it is on a JRE, and reports on the
# checks' own cases what a build does. That build takes Error Prone from the step before.
set -euo pipefail
source .ci/tools.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
jar=$(echo tools/scan/target/tenure-scan-*-all.jar)

mkdir "$scratch/game"
cat >"$scratch/game/Game.java" <<'JAVA'
import com.badlogic.gdx.utils.Pool;

class Game extends Missing {
  int count(Pool<int[]> pool) {
    int[] cell = pool.obtain();
    pool.free(cell);
    return cell[0];
  }
}
JAVA
echo 'class Broken {' >"$scratch/game/Broken.java"
finding='Game.java:7: error: .UseAfterReclaim'
must_fail_with "$finding" "$JDK17_HOME/bin/java" -jar "$jar" --offline "$scratch/game"
must_fail_with 'needs a JDK' "$JDK17_HOME/bin/java" --limit-modules java.base -jar "$jar" "$scratch/game"

mvn -B -q -pl errorprone-checks dependency:build-classpath -Dmdep.outputFile="$scratch/libraries"
libraries=$(cat "$scratch/libraries")
tools=$(find verification/survey/target/survey/tools -name '*.jar' ! -name 'tenure-scan*' ! -name '*nullaway*' | paste -sd:)
checks=$(basename -s .md docs/checks/*.md | sed 's/^/-Xep:/' | paste -sd' ')
quick=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC)

# The first line of each finding, and its steps.
findings_in() {
  grep -E '\.java:[0-9]+: (error|warning): \[[A-Z]|^    [a-z ]+ (at|since) \w+\.java:' "$1" | sort
}

for cases in errorprone-checks/src/test/resources/cases/*/; do
  find "$cases" -name '*.java' >"$scratch/sources"
  "$JDK25_HOME/bin/javac" "${CHECKED_JAVAC[@]}" -d "$(mktemp -d -p "$scratch")" \
    -cp "$libraries" -processorpath "$tools:$libraries" -Xmaxerrs 9999 -Xmaxwarns 9999 \
    "-Xplugin:ErrorProne -XepDisableAllChecks $checks" "@$scratch/sources" 2>"$scratch/built" || true
  "$JDK25_HOME/bin/java" "${quick[@]}" -jar "$jar" --class-path "$libraries" "$cases" >"$scratch/scanned" || [ $? = 1 ]
  diff <(findings_in "$scratch/built") <(findings_in "$scratch/scanned")
  echo "$cases: the same in a build. $(tail -1 "$scratch/scanned")"
  grep -q 'fully resolved (100%)' "$scratch/scanned"
done
