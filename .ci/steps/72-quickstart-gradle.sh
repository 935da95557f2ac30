#!/usr/bin/env bash
# The Gradle quickstart works outside the checkout, and refuses the misuse that its README plants.
set -euo pipefail
source .ci/gradle.sh
enter_copy_of samples/quickstart-gradle
use_gradle 9.3.1 "$JDK17_HOME"

gradle build run | tee "$scratch/log"
[ "$(grep -c 'ArchitectureTest > .* PASSED' "$scratch/log")" = 2 ]

sed -i 's|// Add \(vectors.free(vector);\).*|\1|' src/main/java/com/example/shooter/Scratch.java
must_fail_with 'Gun.java:.*\[UseAfterReclaim]' gradle -q compileJava
