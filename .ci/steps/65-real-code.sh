#!/usr/bin/env bash
# Scans two real engines. The survey itself fails on a crash, on a skipped method, and if a build
# with Error Prone reports anything else than the scanner.
set -euo pipefail

log=verification/survey/target/findings.txt
mkdir -p "$(dirname "$log")"
words='compare jme3-core gdx -XepOpt:Tenure:Subsystems=com.badlogic.gdx.Graphics'
mvn -B -q -pl verification/survey package -Dmaven.test.skip \
  -Dsurvey="$words -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC" | tee "$log"

if ! grep -A1 'gdx/Gdx.java:.*\[GlobalSubsystem\]' "$log" | grep 'Graphics graphics;' >/dev/null; then
  echo "GlobalSubsystem did not report Gdx.graphics" >&2
  exit 1
fi

# Every other finding must be one that the docs list as true, and none of those may be lost.
place='[A-Za-z]*\.java:[0-9]*'
diff <(grep '^| ' docs/real-code.md | grep -o "$place" | sort) \
  <(grep -E '\.java:[0-9]+: (error|warning): ' "$log" | grep -v '\[GlobalSubsystem\]' |
    cut -d' ' -f1 | grep -o "$place" | sort)
