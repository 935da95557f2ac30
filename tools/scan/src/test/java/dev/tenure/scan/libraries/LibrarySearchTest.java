package dev.tenure.scan.libraries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.scan.Folder;
import dev.tenure.scan.builds.Coordinate;
import dev.tenure.scan.sources.Project;
import dev.tenure.scan.sources.ScanException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibrarySearchTest {
  @TempDir Path temp;
  private Folder home;
  private Server mirror;

  @BeforeEach
  void startMirror() throws IOException {
    mirror = new Server();
    home = new Folder(temp);
    home.write(
        "settings.xml",
        """
        <settings>
          <localRepository>%s</localRepository>
          <mirrors>
            <mirror><id>own</id><mirrorOf>central</mirrorOf><url>%s</url></mirror>
          </mirrors>
        </settings>
        """
            .formatted(temp.resolve("maven"), mirror.url()));
  }

  @AfterEach
  void stopMirror() {
    mirror.close();
  }

  @Test
  void aLibraryComesFromTheMirrorWithWhatItNeedsAndThenFromTheCache() throws IOException {
    mirror.publish("com.acme:lib:1", dependencyOn("com.acme:base:2"));
    mirror.publish("com.acme:base:2", "");
    home.write("game/build.gradle", "api 'com.acme:lib:1'\napi 'com.acme:gone:1'");

    assertThat(search(true).classPath()).isEmpty();
    assertThat(mirror.requests).isEmpty();

    Libraries online = search(false);
    assertThat(jarsOf(online)).containsExactly("lib-1.jar", "base-2.jar");
    assertThat(online.found()).containsExactly("com.acme:lib:1");
    assertThat(online.missing()).containsExactly("com.acme:gone:1");
    assertThat(search(true)).isEqualTo(online);
  }

  @Test
  void noRepositoryThatAPomNamesIsAsked() throws IOException {
    try (Server stranger = new Server()) {
      stranger.publish("com.acme:secret:1", "");
      String repositories =
          "<repositories><repository><id>other</id><url>%s</url></repository></repositories>"
              .formatted(stranger.url());
      String parent = "<parent>" + Server.elementsOf("com.acme:secret:1") + "</parent>";
      mirror.publish("com.acme:lib:1", repositories + dependencyOn("com.acme:secret:1"));
      mirror.publish("com.acme:child:1", repositories + parent);
      home.write(
          "game/pom.xml",
          "<project>" + repositories + dependencyOn("com.acme:secret:1") + "</project>");
      home.write("game/build.gradle", "api 'com.acme:lib:1'\napi 'com.acme:child:1'");

      Libraries libraries = search(false);

      assertThat(stranger.requests).isEmpty();
      assertThat(libraries.found()).contains("com.acme:lib:1");
      assertThat(libraries.missing()).contains("com.acme:secret:1");
    }
  }

  @Test
  void gradlesCacheServesOffline() throws IOException {
    Path jar =
        home.write("gradle/caches/modules-2/files-2.1/com.acme/lib/1/0af3/lib-1.jar", Server.jar());
    home.write("game/build.gradle", "api 'com.acme:lib:1'");

    assertThat(search(true).classPath()).containsExactly(jar);
  }

  @Test
  void offlineACachedVersionStandsInForADeclaredOrADefaultOne() throws IOException {
    String cache = "gradle/caches/modules-2/files-2.1/";
    home.write(cache + "com.acme/lib/1/0af3/lib-1.jar", Server.jar());
    home.write(cache + "com.acme/lib/2/77b1/lib-2.pom", "<project/>");
    home.write("maven/org/lwjgl/lwjgl/3.0.0/lwjgl-3.0.0.jar", Server.jar());
    home.write("game/build.gradle", "api 'com.acme:lib:3'");
    home.write("game/Game.java", "import org.lwjgl.system.MemoryStack; class Game {}");

    assertThat(search(true).assumed()).containsExactly("com.acme:lib:1", "org.lwjgl:lwjgl:3.0.0");
  }

  @Test
  void aBomGivesVersionsAndTheNewestOfTwoWins() throws IOException {
    mirror.publish(
        "com.acme:bom:1",
        "<dependencyManagement>" + dependencyOn("com.acme:lib:1.10") + "</dependencyManagement>");
    mirror.publish("com.acme:lib:1.9", "");
    mirror.publish("com.acme:lib:1.10", "");
    home.write("game/a/build.gradle", "api 'com.acme:lib:1.9'");
    home.write("game/b/build.gradle", "api platform('com.acme:bom:1')\napi 'com.acme:lib'");

    assertThat(jarsOf(search(false))).containsExactly("lib-1.10.jar");
  }

  @ParameterizedTest
  @CsvSource({
    "1.10.2-SNAPSHOT, 1.10",
    "1.9.5-SNAPSHOT, 1.10",
    "1.9.1-patched, 1.9",
    "0.5, 1.9",
    "1.+, 1.10",
    "latest.release, 2.0"
  })
  void theNearestReleaseStandsInForAVersionThatIsNotPublished(String declared, String taken)
      throws IOException {
    for (String version : List.of("2.0", "1.10", "1.9")) {
      mirror.publish("com.acme:lib:" + version, "");
    }
    home.write("game/build.gradle", "api 'com.acme:lib:" + declared + "'");

    Libraries libraries = search(false);

    assertThat(libraries.assumed()).containsExactly("com.acme:lib:" + taken);
    assertThat(libraries.missing()).isEmpty();
    assertThat(search(true)).isEqualTo(libraries);
  }

  @Test
  void aModelledLibraryIsAssumedInTheVersionOfItsSiblingOrInTheDefault() throws IOException {
    Coordinate gdx = new Defaults().of("com.badlogic.gdx.utils");
    mirror.publish(gdx.toString(), "");
    mirror.publish("org.lwjgl:lwjgl:3.0.0", "");
    mirror.publish("org.lwjgl:lwjgl-glfw:3.0.0", "");
    home.write("game/build.gradle", "api 'org.lwjgl:lwjgl:3.0.0-SNAPSHOT'");
    home.write(
        "game/Game.java",
        "import com.badlogic.gdx.utils.Pool; import static org.lwjgl.glfw.GLFW.*; class Game {}");

    assertThat(search(false).assumed())
        .containsExactly("org.lwjgl:lwjgl:3.0.0", gdx.toString(), "org.lwjgl:lwjgl-glfw:3.0.0");
  }

  @Test
  void aLibraryIsNotFetchedForItsOwnSources() {
    home.write("game/Pool.java", "package com.badlogic.gdx.utils; public class Pool {}");
    home.write("game/Game.java", "import com.badlogic.gdx.utils.Pool; class Game {}");

    assertThat(search(false).classPath()).isEmpty();
    assertThat(mirror.requests).isEmpty();
  }

  @Test
  void theProjectsOwnJarsCountUnlessTheyAreDamaged() throws IOException {
    Path good = home.write("game/libs/good.jar", Server.jar());
    Path damaged = home.write("game/libs/damaged.jar", "a pointer to a large file");

    Libraries libraries = search(true);

    assertThat(libraries.classPath()).containsExactly(good);
    assertThat(libraries.malformed()).containsExactly(damaged);
  }

  @Test
  void settingsThatCannotBeReadStopTheScan() {
    home.write("settings.xml", "<settings><mirrors>");
    home.write("game/build.gradle", "api 'com.acme:lib:1'");

    assertThatThrownBy(() -> search(true))
        .isInstanceOf(ScanException.class)
        .hasMessageContaining("settings.xml");
  }

  private static String dependencyOn(String coordinate) {
    return "<dependencies><dependency>%s</dependency></dependencies>"
        .formatted(Server.elementsOf(coordinate));
  }

  private Libraries search(boolean offline) {
    return LibrarySearch.run(
        Project.in(temp.resolve("game"), false, path -> false),
        new Access(temp.resolve("settings.xml"), temp.resolve("gradle"), offline),
        progress -> {});
  }

  private static List<String> jarsOf(Libraries libraries) {
    return libraries.classPath().stream().map(jar -> jar.getFileName().toString()).toList();
  }
}
