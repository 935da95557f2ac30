# What the Gradle steps share. Sourced from the repository root.
source .ci/quickstart.sh

# use_gradle VERSION JAVA_HOME chooses what the function gradle runs in the copy that was entered.
use_gradle() {
  conda_install "gradle${1%%.*}" --no-deps "gradle=$1"
  gradle_command=$TOOLS/gradle${1%%.*}/bin/gradle
  gradle_jdk=$2
  echo "org.gradle.java.installations.paths=$JDK17_HOME,$JDK21_HOME,$JDK25_HOME" >>gradle.properties
  trap 'gradle -q --stop; rm -rf "$scratch"' EXIT
}

# A daemon registry of its own, so that --stop ends only the daemon that this step started.
gradle() {
  JAVA_HOME=$gradle_jdk GRADLE_OPTS='-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' \
    "$gradle_command" --console=plain --gradle-user-home "$TOOLS/gradle-home" \
    "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m" \
    -Dorg.gradle.daemon.registry.base="$scratch/daemon" "$@"
}
