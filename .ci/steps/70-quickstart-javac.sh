#!/usr/bin/env bash
# The javac quickstart works outside the checkout on each JDK, and refuses a planted misuse.
set -euo pipefail
source .ci/quickstart.sh
enter_copy_of samples/quickstart-javac

for jdk in "$JDK17_HOME" "$JDK21_HOME" "$JDK25_HOME"; do
  PATH=$jdk/bin:$PATH sh build.sh | tee "$scratch/log"
  grep -q 'The architecture holds' "$scratch/log"
done

swap_marked_lines src/duel/Main.java
for jdk in "$JDK17_HOME" "$JDK21_HOME" "$JDK25_HOME"; do
  PATH=$jdk/bin:$PATH must_fail_with 'Main.java:.*\[UseAfterReclaim]' sh build.sh
done
