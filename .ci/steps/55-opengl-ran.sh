#!/usr/bin/env bash
# Without a driver the OpenGL tests skip themselves. CI has one, so a skip is a failure.
set -euo pipefail

report=runtime/opengl/target/surefire-reports/TEST-dev.tenure.opengl.OpenGlDeviceTest.xml
if ! grep -q '<testcase name="everyFrameDrawsItsOwnGeometry' "$report"; then
  echo "The OpenGL drawing test did not run." >&2
  exit 1
fi
if grep -A2 '<skipped' "$report" >&2; then
  echo "OpenGL tests were skipped, for the reason above." >&2
  exit 1
fi
echo "The OpenGL tests ran."
