#!/usr/bin/env bash
# The Maven quickstart works outside the checkout, and refuses a planted misuse and a broken rule.
set -euo pipefail
source .ci/quickstart.sh
enter_copy_of samples/quickstart-maven
game=src/main/java/com/example/fireworks

mvn -B -q verify
grep 'Tests run: 1, Failures: 0' target/surefire-reports/*.txt

sed -i '/new GravitySystem/d' $game/Main.java
must_fail_with 'GravitySystem' mvn -B -q verify

echo "A misuse that Eclipse has compiled, where m2e has it write, is still found:"
swap_marked_lines $game/RenderSystem.java
ide_output=$(mvn -B -q -Dm2e.version=2 org.apache.maven.plugins:maven-help-plugin:3.5.1:evaluate -Dexpression=project.build.outputDirectory -DforceStdout)
mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:{copy,copy-dependencies} \
  -Dartifact=org.eclipse.jdt:ecj:3.46.100 -DincludeScope=compile -DoutputDirectory="$scratch/lib"
"$JDK25_HOME/bin/java" -XX:TieredStopAtLevel=1 -jar "$scratch"/lib/ecj-*.jar -25 -proc:none -nowarn \
  -cp "target/classes:$(printf '%s:' "$scratch"/lib/*.jar)" -d "$ide_output" src/main/java
must_fail_with 'RenderSystem.java:.*\[UseAfterReclaim]' mvn -B -q verify
