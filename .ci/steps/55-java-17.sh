#!/usr/bin/env bash
# Runs the tests of core, the processor and the rules again on Java 17, and so with javac 17, on the
# classes already built. Struct tests skip.
set -euo pipefail

mvn -B -q -pl runtime/core,processor,archunit-rules surefire:test -Djvm="$JDK17_HOME/bin/java" \
  -Dsurefire.reportNameSuffix=java17 -DfailIfNoTests=true
grep -q 'Tests run: [1-9]' processor/target/surefire-reports/*.ToolsTest-java17.txt
