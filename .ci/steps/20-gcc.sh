#!/usr/bin/env bash
# The processor's tests compare struct layouts with gcc's, and skip without it.
set -euo pipefail
source .ci/tools.sh

command -v gcc >/dev/null || apt_install gcc libc6-dev
