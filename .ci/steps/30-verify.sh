#!/usr/bin/env bash
# Runs every test, and compares the API with the last release.
set -euo pipefail

# These jars are compared with the clone's, so none may be stale.
[ ! -d target ] || mvn -B -q clean
mvn -B -ntp verify -Papi
