#!/usr/bin/env bash
# The architecture rules must work on Java 17, where the build's own tests ran on 25.
set -euo pipefail

mvn -B -q -pl archunit-rules -am test -Djvm="$JDK17_HOME/bin/java" \
  -Dtest='dev.tenure.archunit.*Test*' -Dsurefire.failIfNoSpecifiedTests=false
