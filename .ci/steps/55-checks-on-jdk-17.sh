#!/usr/bin/env bash
# Runs the checks' tests again, on the classes already built, under the oldest toolchain they support.
set -euo pipefail

mvn -B -q -pl errorprone-checks surefire:test \
  -Djvm="$JDK17_HOME/bin/java" \
  -Djdk.tested.version=17 \
  -Derrorprone.tested.version=2.42.0 \
  -Dsurefire.reportNameSuffix=jdk17 \
  -DfailIfNoTests=true
