#!/usr/bin/env bash
# With the plugin, an incremental or a cached build finds what a clean one finds, on Gradle 8 and 9
# and with the configuration cache. Without it, models and contracts are still read.
set -euo pipefail
source .ci/gradle.sh
set -E
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR

app=app/src/main/java/app
classes=app/build/classes/java/main/app
frames=lib/src/main/java/lib/Frames.java
across="Game.java:13: error: \[UseAfterReclaim]"
global="Game.java:8: error: \[GlobalSubsystem]"

build() {
  gradle -q -Pjdk="$jdk" "$@"
}

# uncommenting FILE COMMAND... runs a command while the file's commented lines count.
uncommenting() {
  cp "$1" "$scratch/original"
  sed -i 's,^\( *\)\(//\|#\) ,\1,' "$1"
  "${@:2}"
  cp "$scratch/original" "$1"
}

with_the_plugin() {
  echo "Jars have no contracts, and the configuration cache is used:"
  build assemble
  test -s $classes/Spare.tenure
  [ "$("$JDK17_HOME/bin/jar" -tf app/build/libs/app.jar | grep -c 'Spare\.')" = 1 ]
  gradle -Pjdk="$jdk" assemble | grep 'Configuration cache entry reused'

  echo "A harmless edit leaves other classes alone, and a deleted class takes its contracts along:"
  touch "$scratch/before"
  sed -i 's/steps += 1/steps += 2/' $app/Inner.java
  mv $app/Spare.java "$scratch"
  build assemble
  [ $classes/Inner.class -nt "$scratch/before" ]
  [ $classes/Game.class -ot "$scratch/before" ]
  [ ! -e $classes/Spare.tenure ]
  mv "$scratch/Spare.java" $app

  echo "A body that the caller reaches only through another's private code, and then again:"
  uncommenting $app/Inner.java twice must_fail_with 'Game.java:19: error: \[UseAfterReclaim]' build assemble

  echo "A body in another project, with the caller's classes in the build cache:"
  build assemble
  uncommenting $frames must_fail_with "$across" build clean assemble

  echo "The baseline is written by its task, and is an input:"
  uncommenting $frames baseline_accepts
}

twice() {
  "$@"
  "$@"
}

baseline_accepts() {
  build tenureBaseline
  grep 'UseAfterReclaim | Game.acrossProjects' app/tenure-baseline.txt
  build assemble
  rm {app,lib}/tenure-baseline.txt
  must_fail_with "$across" build assemble
}

models_are_inputs() {
  echo "An edited model, named by a relative path or in the resources of either project:"
  for model in config/*.model {app,lib}/src/main/resources/META-INF/tenure/*.model; do
    build assemble
    uncommenting "$model" must_fail_with "$global" build assemble
  done
}

# Before 23, javac can crash on a generated record whose class file Gradle has kept.
capacity_follows_a_constant() {
  local jdk
  for jdk in 17 21; do
    echo "A pool, after the constant in its annotation is edited, on JDK $jdk:"
    build assemble
    sed -i "s/MAX = .*;/MAX = 41$jdk;/" $app/Sizes.java
    build assemble
    grep -m1 "41$jdk" app/build/generated/sources/annotationProcessor/java/main/app/BulletPool.java
  done
}

struct_follows_another_projects_fields() {
  echo "A struct, after another project reorders the fields of a flat class:"
  local view=app/build/generated/sources/annotationProcessor/java/main/app
  build assemble
  cp -r $view "$scratch/old"
  sed -i 's/float x, y/float y, x/' lib/src/main/java/lib/Point.java
  build assemble
  cp -r $view "$scratch/incremental"
  build --no-build-cache clean assemble
  diff -r $view "$scratch/incremental"
  [ "$(cat "$scratch"/old/Vertex*.java)" != "$(cat $view/Vertex*.java)" ]
}

first_lender_brings_all_contracts() {
  echo "A project's first lender, which needs a contract that was left out until then:"
  local assemble=(build -Pfleet :fleet:assemble) dock=fleet/src/main/java/fleet/Dock.java
  # On 25 the build would add tenure-memory, and with that all contracts are written.
  local output=fleet/build/classes/java/main jdk=21
  "${assemble[@]}"
  [ ! -e $output/fleet/Fleet.tenure ]
  uncommenting $dock twice must_fail_with 'Dock.java:6: error: \[BorrowEscapes]' "${assemble[@]}"

  echo "A library's jar has the contracts, but not the mark of the lender:"
  sed -i '/fleet.lead/d' $dock
  uncommenting $dock "${assemble[@]}"
  test -s $output/META-INF/lenders.tenure
  [ "$("$JDK17_HOME/bin/jar" -tf fleet/build/libs/fleet.jar | grep -e lenders -e Fleet.tenure)" = fleet/Fleet.tenure ]
}

in_other_setups() {
  echo "Error Prone's own checks run only for those who have it:"
  uncommenting $app/Spare.java build assemble
  uncommenting $app/Spare.java must_fail_with '\[DeadException]' build -PerrorProne assemble
  uncommenting $frames must_fail_with "$across" build -PerrorProne assemble

  echo "In modules:"
  uncommenting $frames must_fail_with "$across" build -Pmodules assemble

  echo "Without the plugin, on the class path and in modules:"
  local bare=(build -Pbare -PerrorProne --no-build-cache clean assemble)
  uncommenting app/src/main/resources/META-INF/tenure/app.model must_fail_with "$global" "${bare[@]}"
  uncommenting lib/src/main/resources/META-INF/tenure/lib.model must_fail_with "$global" "${bare[@]}"
  uncommenting lib/src/main/resources/META-INF/tenure/lib.model must_fail_with "$global" "${bare[@]}" -Pmodules
  uncommenting $frames must_fail_with "$across" "${bare[@]}" -Pmodules
}

# on GRADLE_VERSION GRADLES_JDK TOOLCHAIN FUNCTION... runs functions in a fresh copy of the game.
on() (
  echo "--- Gradle $1, compiling with JDK $3"
  enter_copy_of tools/gradle-plugin/src/test/resources/game
  echo "buildCache.local.directory = file('$scratch/cache')" >>settings.gradle
  use_gradle "$1" "$2"
  jdk=$3
  for scenario in "${@:4}"; do
    "$scenario"
  done
)

gradle_8() {
  on 8.11.1 "$JDK17_HOME" 21 with_the_plugin capacity_follows_a_constant in_other_setups
}

gradle_9() {
  on 9.3.1 "$JDK25_HOME" 25 with_the_plugin models_are_inputs struct_follows_another_projects_fields \
    first_lender_brings_all_contracts
}

side_by_side gradle_8 gradle_9
