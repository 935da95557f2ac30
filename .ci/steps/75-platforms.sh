#!/usr/bin/env bash
# tenure-core and generated code keep to Android's API 26 and pass R8 with no rule but the entry
# point. What Android's tools and TeaVM make of a program prints what it prints on the JVM.
set -euo pipefail
source .ci/tools.sh
# Java 8 stands in for Android 8: it has no modules, no System.Logger and no records.
conda_install jdk8 openjdk=8
jdk8=$TOOLS/jdk8

mvn -B -q -pl verification/platforms -Pplatforms package
cd verification/platforms/target
main=dev.tenure.samples.platforms.Main
program=(tenure-platforms-*.jar dependency/tenure-core.jar dependency/jspecify.jar)
java=("$JDK17_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC)

"${java[@]}" -cp "$(IFS=: && echo "${program[*]}")" $main | tee jvm.txt
grep -q 'allocated: false' jvm.txt

echo "-keep class $main { public static void main(java.lang.String[]); }" >rules.pro
android=(--release --min-api 26 --lib "$jdk8")
r8=("${java[@]}" -cp dependency/r8.jar com.android.tools.r8.R8 --map-diagnostics warning error)
"${r8[@]}" "${android[@]}" --no-data-resources --pg-conf rules.pro --output shrunk.zip "${program[@]}"
echo "R8 passes."

# Nothing here runs DEX files, so the same desugaring is done to class files.
"${java[@]}" -cp dependency/r8.jar com.android.tools.r8.D8 "${android[@]}" --classfile \
  --output desugared.jar "${program[@]}"
"$jdk8/bin/java" -cp desugared.jar $main | diff jvm.txt -
echo "The desugared program prints the same on Java 8."

node -e "require('./javascript/classes.js').main([])" | diff jvm.txt -
echo "TeaVM's program prints the same under Node."
