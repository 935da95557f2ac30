#!/usr/bin/env bash
# Runs the checks' tests again, on the classes already built, under the older toolchains.
set -euo pipefail

# test_on JDK FLAGS...
test_on() {
  local home=JDK$1_HOME
  mvn -B -q -pl errorprone-checks surefire:test -Djvm="${!home}/bin/java" -Djdk.tested.version="$1" \
    -Dsurefire.reportNameSuffix="jdk$1" -DfailIfNoTests=true "${@:2}"
}

# Each run keeps one processor busy.
test_on 17 -Derrorprone.tested.version=2.42.0 -DtempDir=surefire-17 &
on17=$!
status=0
# The random and the large programs test the analysis, which is the same on every JDK.
test_on 21 -Dtest='!DifferentialTest,!LargeProgramsTest' -DtempDir=surefire-21 || status=$?
wait "$on17"
exit "$status"
