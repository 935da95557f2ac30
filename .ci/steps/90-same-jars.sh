#!/usr/bin/env bash
# The published jars are complete, and come out the same in the clone as here.
set -euo pipefail
source .ci/tools.sh

modules=$(published_modules)
for module in ${modules//,/ }; do
  main=$(echo "$module"/target/tenure-*-javadoc.jar)
  main=${main%-javadoc.jar}
  description=$("$JDK25_HOME/bin/jar" --describe-module --file "$main.jar")
  grep -m1 '^dev\.tenure\.[a-z]*[@ ]' <<<"$description" | cut -d' ' -f1
  for jar in "$main.jar" "$main-sources.jar" "$main-javadoc.jar"; do
    cmp "$jar" "$CLONE/$jar"
  done
done
