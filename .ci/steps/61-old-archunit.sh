#!/usr/bin/env bash
# ArchUnit 1.4.0 skips Java 25 classes. The rules must say so, and still work on Java 17 classes.
set -euo pipefail
source .ci/tools.sh

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mvn -B -q -pl archunit-rules dependency:copy-dependencies -DincludeScope=runtime \
  -DexcludeArtifactIds=archunit -DoutputDirectory="$work/lib"
mvn -B -q -N dependency:copy -Dartifact=com.tngtech.archunit:archunit:1.4.0 -DoutputDirectory="$work/lib"
class_path="archunit-rules/target/classes:$work/lib/*"

cat >"$work/Check.java" <<'JAVA'
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tenure.archunit.EngineArchitecture;

class Check {
  public static void main(String[] args) {
    EngineArchitecture.builder().build().allRules().check(new ClassFileImporter().importPath(args[0]));
  }
}
JAVA
echo 'class Old {}' >"$work/Old.java"
echo 'class New {}' >"$work/New.java"
"$JDK17_HOME/bin/javac" -proc:none -cp "$class_path" -d "$work/check" "$work/Check.java"
"$JDK17_HOME/bin/javac" -d "$work/game" "$work/Old.java"

check() {
  "$1/bin/java" -cp "$class_path:$work/check" Check "$work/game"
}

check "$JDK17_HOME"
"$JDK25_HOME/bin/javac" -d "$work/game" "$work/New.java"
for jdk in "$JDK17_HOME" "$JDK25_HOME"; do
  must_fail_with 'Use ArchUnit 1.4.1 or later' check "$jdk"
done
