#!/bin/sh
# Compiles, runs and tests the game with javac and java, 17 or later. The jars come from where
# Tenure's "mvn install" left them; set JARS if that is not ~/.m2/repository.
set -eu
cd "$(dirname "$0")"

# Joins group:artifact:version[:classifier] arguments into a path.
path() {
  for jar in "$@"; do
    echo "$jar" | {
      IFS=: read -r group name version classifier
      file=${JARS:-$HOME/.m2/repository}/$(echo "$group" | tr . /)/$name/$version/$name-$version${classifier:+-$classifier}.jar
      [ -f "$file" ] || { echo "Missing $file. Run 'mvn install -DskipTests' in Tenure's checkout." >&2; exit 1; }
      printf '%s:' "$file"
    } || exit 1
  done
}

tenure=0.1.0-SNAPSHOT
runtime=$(path dev.tenure:tenure-core:$tenure org.jspecify:jspecify:1.0.1)
tools=$(path dev.tenure:tenure-processor:$tenure com.palantir.javapoet:javapoet:0.23.0 \
  dev.tenure:tenure-errorprone-checks:$tenure com.google.errorprone:error_prone_core:2.42.0:with-dependencies \
  io.github.eisop:dataflow-errorprone:3.41.0-eisop1 javax.inject:javax.inject:1)
rules=$(path dev.tenure:tenure-archunit-rules:$tenure com.tngtech.archunit:archunit:1.5.0 \
  org.ow2.asm:asm:9.10.1 org.ow2.asm:asm-tree:9.10.1 org.ow2.asm:asm-analysis:9.10.1 \
  org.slf4j:slf4j-api:2.0.18)

access=
for package in api file main model parser processing tree util; do
  access="$access -J--add-exports=jdk.compiler/com.sun.tools.javac.$package=ALL-UNNAMED"
done
for package in code comp; do
  access="$access -J--add-opens=jdk.compiler/com.sun.tools.javac.$package=ALL-UNNAMED"
done

rm -rf build
mkdir -p build/classes
javac $access -Xplugin:Tenure -XDcompilePolicy=simple --should-stop=ifError=FLOW \
  -processorpath "${tools%:}" -cp "${runtime%:}" -d build/classes src/duel/*.java
java -cp "${runtime}build/classes" duel.Main
java -cp "$runtime${rules}build/classes" -Dslf4j.internal.verbosity=ERROR test/ArchitectureTest.java
