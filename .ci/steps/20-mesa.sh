#!/usr/bin/env bash
# Installs Mesa, whose OpenGL and Vulkan drivers need no GPU and no display, and Vulkan's validation.
set -euo pipefail
source .ci/tools.sh

apt_install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libopengl0 \
  libvulkan1 mesa-vulkan-drivers vulkan-validationlayers
