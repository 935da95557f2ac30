#!/usr/bin/env bash
set -euo pipefail

report=processor/target/surefire-reports/dev.tenure.processor.GccLayoutTest.txt
if ! grep -q 'Tests run: 1, Failures: 0, Errors: 0, Skipped: 0' "$report"; then
  echo "The comparison of struct layouts with gcc did not run." >&2
  exit 1
fi
