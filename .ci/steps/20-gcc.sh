#!/usr/bin/env bash
# The processor's tests compare struct layouts with gcc's, and skip without it.
set -euo pipefail

if ! command -v gcc > /dev/null; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo apt-get install -y -qq gcc libc6-dev
fi
