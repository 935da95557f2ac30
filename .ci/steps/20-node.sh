#!/usr/bin/env bash
# Node runs the program that TeaVM compiles.
set -euo pipefail
source .ci/tools.sh

command -v node >/dev/null || apt_install nodejs
