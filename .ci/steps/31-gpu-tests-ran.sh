#!/usr/bin/env bash
# Without a driver the GPU tests skip themselves. CI has one, so a skip is a failure. The Vulkan
# tests themselves fail on any message of the validation layer.
set -euo pipefail

# ran MODULE REPORTS TEST
ran() {
  if ! grep -qs "<testcase name=\"$3" runtime/"$1"/target/surefire-reports/TEST-$2.xml; then
    echo "The test $3 of runtime/$1 did not run." >&2
    exit 1
  fi
}

ran opengl '*DeviceTest' everyFrameDrawsItsOwnGeometry
ran opengl '*-oldest' everyFrameDrawsItsOwnGeometry
ran vulkan '*' theValidationLayerIsListening
ran vulkan '*' aShaderReadsWhatEachFrameWrote
ran vulkan '*' std140IsWhatTheOpenGlDriverReads

if grep -A2 '<skipped' runtime/{opengl,vulkan}/target/surefire-reports/TEST-*.xml >&2; then
  echo "GPU tests were skipped, for the reason above." >&2
  exit 1
fi
echo "The OpenGL and Vulkan tests ran."
