#!/usr/bin/env bash
# Runs tests again, on the classes already built, under JDK 17 and 21 and so with their javac.
set -euo pipefail
source .ci/tools.sh

# These test the analysis, the models, or other people's class files and compilers, on any JDK alike.
alike='!*DifferentialTest,!LargeProgramsTest,!PublishedSourcesTest,!RealEnginesTest*,!EclipseTest'

# test_on JDK MODULES FLAGS...
test_on() {
  local home=JDK$1_HOME
  # With exclusions alone, Surefire would also run the benchmarks that lie among the tests.
  mvn -B -q -pl "$2" surefire:test -Djvm="${!home}/bin/java" -Djdk.tested.version="$1" \
    -Dtest="*Test,$alike" -Dsurefire.reportNameSuffix="jdk$1" -DtempDir="surefire-$1" -DfailIfNoTests=true "${@:3}"
}

the_checks() {
  test_on 17 errorprone-checks -Derrorprone.tested.version=2.42.0
  test_on 21 errorprone-checks
}

# Struct tests skip.
the_others() {
  test_on 17 runtime/core,processor,archunit-rules
  grep -q 'Tests run: [1-9]' processor/target/surefire-reports/*.ToolsTest-jdk17.txt
}

side_by_side the_checks the_others
