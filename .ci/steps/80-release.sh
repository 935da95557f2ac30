#!/usr/bin/env bash
# The jars install from a clone made through a file:// URL, are complete, and come out the same
# there as here. The API comparison passes, and fails once a public method is taken away.
set -euo pipefail
source .ci/tools.sh
here=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

git clone -q "file://$here" "$scratch/clone"
cd "$scratch/clone"
TZ=Asia/Tokyo mvn -B -q install -Dmaven.test.skip -Dexec.skip -pl "$PUBLISHED_MODULES" -am

for module in ${PUBLISHED_MODULES//,/ }; do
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

compare=(mvn -B -q verify -Papi -Dapi.since=HEAD -Dmaven.test.skip -Dmaven.javadoc.skip -Dexec.skip
  -Dapi.modules=runtime/core -pl runtime/core -am)
"${compare[@]}"
sed -i 's/public int activeCount()/int activeCount()/' runtime/core/src/main/java/dev/tenure/handle/HandleAllocator.java
must_fail_with 'HandleAllocator.activeCount' "${compare[@]}"
