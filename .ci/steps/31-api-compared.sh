#!/usr/bin/env bash
# The api profile compares the modules that api.released names. That must be all of the release.
set -euo pipefail
source .ci/tools.sh

modules=$(published_modules)
for jar in target/earlier/*.jar; do
  if ! grep -qs "earlier/$(basename "$jar")" $(printf '%s/target/japicmp/*.xml ' ${modules//,/ }); then
    echo "The API of $jar was not compared." >&2
    exit 1
  fi
  echo "Compared with $jar"
done
