#!/usr/bin/env bash
# The build's own guards work: the formatter finds its JDK, and the API comparison can fail.
set -euo pipefail
source .ci/tools.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
clone_into "$scratch/clone"
cd "$scratch/clone"

sed -i 's/public int activeCount()/int activeCount()/' runtime/core/src/main/java/dev/tenure/handle/HandleAllocator.java
must_fail_with 'HandleAllocator.activeCount' \
  mvn -B -q verify -Papi -Dmaven.test.skip -Dmaven.javadoc.skip -Dexec.skip -pl runtime/core -am

echo "The formatter reads Java 25, with JAVA_HOME on 25 and Java 17 on the PATH:"
find * -name '*.java' ! -path 'runtime/memory/src/main/*' -delete
export JAVA_HOME=$JDK25_HOME PATH=$JDK17_HOME/bin:$PATH
mvn -B -q -N verify
echo 'class  Untidy {}' >runtime/Untidy.java
must_fail_with 'runtime/Untidy.java' mvn -B -q -N verify
