#!/usr/bin/env bash
# Races the ring briefly, with the same compiler for both actors. docs/verification.md has the long run.
set -euo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
flags='-m quick -sc false -af NONE -iters 3 -time 500 -jvmArgs -Xmx256m'

# jcstress also succeeds when it has too few processors to run anything.
if ! mvn -B -q -pl verification/stress -Pjcstress package -Djcstress.flags="$flags" >"$log" 2>&1 ||
  ! grep -E 'Results: ([1-9][0-9]*) planned; \1 passed' "$log"; then
  cat "$log"
  exit 1
fi
