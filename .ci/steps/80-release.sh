#!/usr/bin/env bash
# The jars install from a clone made through a file:// URL, are complete, and come out the same
# there as here. The API comparison fails once a public method is taken away.
set -euo pipefail
source .ci/tools.sh
here=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone -q "file://$here" "$scratch/clone"
cd "$scratch/clone"
modules=$(published_modules)
TZ=Asia/Tokyo mvn -B -q install -Dmaven.test.skip -Dexec.skip -pl "$modules" -am

for module in ${modules//,/ }; do
  main=$(echo "$module"/target/tenure-*-javadoc.jar)
  main=${main%-javadoc.jar}
  description=$("$JDK25_HOME/bin/jar" --describe-module --file "$main.jar")
  grep -m1 '^dev\.tenure\.[a-z]*[@ ]' <<<"$description" | cut -d' ' -f1
  for jar in "$main.jar" "$main-sources.jar" "$main-javadoc.jar"; do
    if [ -z "$(git -C "$here" status --porcelain)" ]; then
      cmp "$jar" "$here/$jar"
    else
      test -s "$jar"
      echo "Not comparing $jar: the checkout has changes that the clone lacks."
    fi
  done
done

echo "The formatter runs with JAVA_HOME on 25 and Java 17 on the PATH:"
JAVA_HOME=$JDK25_HOME PATH=$JDK17_HOME/bin:$PATH mvn -B -q -N verify

sed -i 's/public int activeCount()/int activeCount()/' runtime/core/src/main/java/dev/tenure/handle/HandleAllocator.java
must_fail_with 'HandleAllocator.activeCount' \
  mvn -B -q verify -Papi -Dmaven.test.skip -Dmaven.javadoc.skip -Dexec.skip -pl runtime/core -am
