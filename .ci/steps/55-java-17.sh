#!/usr/bin/env bash
# Runs the tests of core and the processor on Java 17, and so with javac 17. Struct tests skip.
set -euo pipefail

on17=(-B -q test -Djvm="$JDK17_HOME/bin/java" -Dsurefire.reportNameSuffix=java17)
mvn "${on17[@]}" -pl runtime/core
# The filter keeps out the tests of tenure-memory, which -am brings in and which needs Java 25.
mvn "${on17[@]}" -pl processor -am \
  -Dtest='dev/tenure/processor/**/*Test' -Dsurefire.failIfNoSpecifiedTests=false
grep -q 'Tests run: [1-9]' processor/target/surefire-reports/*.ToolsTest-java17.txt
