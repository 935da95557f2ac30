#!/usr/bin/env bash
# Installs the jars that the later steps use, and runs the demo.
set -euo pipefail

mvn -B -q install -Dmaven.test.skip -Dexec.skip -P'!verification'
mvn -B -q -Pdemo package
