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

swap_marked_lines $game/RenderSystem.java
must_fail_with 'RenderSystem.java:.*\[UseAfterReclaim]' mvn -B -q verify
