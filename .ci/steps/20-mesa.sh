#!/usr/bin/env bash
# Installs Mesa, which gives the OpenGL tests a driver that needs no GPU and no display.
set -euo pipefail

missing=()
for package in libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libopengl0; do
  status=$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed* ]] || missing+=("$package")
done
if ((${#missing[@]} == 0)); then
  echo "Mesa is installed."
  exit 0
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${missing[@]}"
