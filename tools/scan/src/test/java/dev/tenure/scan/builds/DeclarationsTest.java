package dev.tenure.scan.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.scan.Folder;
import dev.tenure.scan.sources.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeclarationsTest {
  @TempDir Path temp;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "implementation 'com.acme:lib:1.2'",
        "dependencies { compile \"com.acme:lib:$libVersion\" }",
        "project(':core') { dependencies { api \"com.acme:lib:${libVersion}\" } }",
        "api \"com.acme:lib:${rootProject.ext.libVersion}\"",
        "api(\"com.acme:lib:${property(\"lib.version\")}\")",
        "api 'com.acme:lib:' + libVersion",
        "compile group: 'com.acme', name: 'lib', version: libVersion",
        "api(group = \"com.acme\", name = \"lib\", version = \"1.2\")",
        "implementation(\"com.acme\", \"lib\", \"1.2\")",
        "ext { v = '1.2' }\napi \"com.acme:lib:$v\"",
        "ext.versions = [lib: '1.2']\napi \"com.acme:lib:$versions.lib\"",
        "val v by extra { \"1.2\" }\napi(\"com.acme:lib:$v\")",
        "val v: String = \"1.2\"\napi(\"com.acme:lib:$v\")",
        "val v = findProperty(\"v\") ?: \"1.2\"\napi(\"com.acme:lib:$v\")",
        "// saved on an old Mac\rapi 'com.acme:lib:1.2'",
        "\ufeffurl 'https://acme.example/' /* it's\r\nours */ api 'com.acme:lib:1.2'"
      })
  void aGradleDependencyIsFound(String script) {
    write("gradle.properties", "\ufefflibVersion = 1.2 \r\nlib.version=1.2\r\n");
    write("core/build.gradle", script);

    assertThat(libraries(false)).containsExactly("com.acme:lib:1.2");
  }

  @Test
  void whatTheSourcesDoNotNeedIsPassedOver() {
    write(
        "build.gradle",
        """
        classpath "com.acme:plugin:1"
        // api "com.acme:old:1"
        /* api "com.acme:older:1" */
        api "com.acme:platform:1:natives-desktop"
        runtimeOnly "com.acme:driver:1"
        annotationProcessor "com.acme:processor:1"
        api project(":demo:core")
        api "../..:escape:1"
        testImplementation "com.acme:junit:1"
        """);

    assertThat(libraries(false)).isEmpty();
    assertThat(libraries(true)).containsExactly("com.acme:junit:1");
  }

  @Test
  void theNearestValueWinsAndOneThatNamesItselfIsUnknown() {
    write("build.gradle", "ext.v = '1'\next.loop = \"$loop$loop$loop\"");
    write("a/build.gradle", "ext.v = '2'\napi \"com.acme:a:$v\"");
    write("b/build.gradle", "api \"com.acme:b:$v\"\napi \"com.acme:c:$loop\"");

    assertThat(libraries(false)).containsExactly("com.acme:a:2", "com.acme:b:1", "com.acme:c");
  }

  @Test
  void aVersionCatalogIsReadInAllItsForms() {
    write(
        "gradle/libs.versions.toml",
        """
        [versions]
        plain = "1"
        rich = { strictly = "[1, 3)", prefer = "2" }

        [libraries]
        a = "com.acme:a:3"
        b = { module = "com.acme:b", version.ref = "plain" }
        c = { group = "com.acme", name = "c", version.ref = "rich" }
        d = { module = "com.acme:d" }
        bom = { module = "com.acme:acme-bom", version = "4" }
        """);

    assertThat(libraries(false))
        .containsExactlyInAnyOrder("com.acme:a:3", "com.acme:b:1", "com.acme:c:2", "com.acme:d");
    assertThat(read(false).platforms())
        .containsExactly(new Coordinate("com.acme", "acme-bom", "4"));
  }

  @Test
  void aPomInheritsFromItsParent() {
    write(
        "pom.xml",
        """
        \ufeff<?xml version="1.0" encoding="UTF-8"?>
        <project>
          <groupId>game</groupId><artifactId>parent</artifactId><version>1</version>
          <properties><lib.version>1.2</lib.version></properties>
          <dependencyManagement><dependencies>
            <dependency>
              <groupId>com.acme</groupId><artifactId>lib</artifactId>
              <version>${lib.version}</version>
            </dependency>
          </dependencies></dependencyManagement>
        </project>
        """);
    write(
        "core/pom.xml",
        """
        <project>
          <parent><groupId>game</groupId><artifactId>parent</artifactId><version>1</version></parent>
          <artifactId>core</artifactId>
          <dependencies>
            <dependency><groupId>com.acme</groupId><artifactId>lib</artifactId></dependency>
            <dependency>
              <groupId>${project.groupId}</groupId><artifactId>parent</artifactId>
            </dependency>
            <dependency>
              <groupId>junit</groupId><artifactId>junit</artifactId><scope>test</scope>
            </dependency>
          </dependencies>
        </project>
        """);
    write("broken/pom.xml", "<project><dependencies>");

    assertThat(libraries(false)).containsExactly("com.acme:lib:1.2");
    assertThat(read(false).platforms()).isEmpty();
    assertThat(read(false).malformed()).containsExactly(temp.resolve("broken/pom.xml"));
  }

  private void write(String name, String text) {
    new Folder(temp).write(name, text);
  }

  private Declarations read(boolean withTests) {
    return Declarations.of(Project.in(temp, withTests, path -> false));
  }

  private List<String> libraries(boolean withTests) {
    return read(withTests).libraries().stream().map(Coordinate::toString).toList();
  }
}
