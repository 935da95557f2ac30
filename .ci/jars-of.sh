#!/usr/bin/env bash
# jars-of.sh COMMIT FOLDER builds the published jars of a commit, as FOLDER/ARTIFACT.jar.
set -euo pipefail
source .ci/tools.sh
commit=$(git rev-parse --verify "$1^{commit}")
built=$TOOLS/jars/$commit

if [ ! -d "$built" ]; then
  mkdir -p "$TOOLS/jars"
  scratch=$(mktemp -d "$built.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  git archive "$commit" | tar -x -C "$scratch"
  (
    cd "$scratch"
    modules=$(published_modules)
    # That commit has passed its checks already.
    mvn -B -q package -pl "$modules" -am -Dmaven.test.skip -Dmaven.javadoc.skip -Dmaven.source.skip \
      "${WITHOUT_LINT[@]}"
    mkdir jars
    for module in ${modules//,/ }; do
      jar=$(basename "$module"/target/tenure-*.jar)
      cp "$module/target/$jar" "jars/${jar%%-[0-9]*}.jar"
    done
  )
  mv -T "$scratch/jars" "$built"
fi

mkdir -p "$2"
rm -f "$2"/tenure-*.jar
cp "$built"/*.jar "$2"
