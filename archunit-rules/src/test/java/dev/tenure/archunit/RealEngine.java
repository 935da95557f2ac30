package dev.tenure.archunit;

import com.badlogic.gdx.Gdx;
import com.jme3.app.state.AppState;
import com.jme3.app.state.AppStateManager;
import com.jme3.renderer.Renderer;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.net.URI;
import java.net.URL;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;

/** The published jars of two engines, and how each is described. */
enum RealEngine {
  LIBGDX(
      () ->
          EngineArchitecture.builder()
              .libGdx()
              .entryPoints("com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application")
              .rhi("..gdx.graphics..", "..gdx.backends..")
              .platform("..gdx.backends.."),
      Gdx.class.getName(),
      "com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application"),

  JMONKEYENGINE(
      () ->
          EngineArchitecture.builder()
              .jMonkeyEngine()
              .entryPoints("com.jme3.app.SimpleApplication")
              .role(Role.SYSTEM, AppState.class)
              .role(Role.MANAGER, AppStateManager.class)
              .role(Role.DEVICE, Renderer.class)
              .rhi("com.jme3.renderer..", "com.jme3.system..")
              .platform("com.jme3.system.."),
      Renderer.class.getName(),
      "com.jme3.system.lwjgl.LwjglContext");

  @SuppressWarnings("ImmutableEnumChecker") // It captures nothing.
  private final Supplier<EngineArchitecture.Builder> description;

  private final String inCore;
  private final String inBackend;

  RealEngine(Supplier<EngineArchitecture.Builder> description, String inCore, String inBackend) {
    this.description = description;
    this.inCore = inCore;
    this.inBackend = inBackend;
  }

  EngineArchitecture architecture() {
    return description.get().build();
  }

  JavaClasses importJars() {
    return new ClassFileImporter().importLocations(Arrays.asList(jarOf(inCore), jarOf(inBackend)));
  }

  private static Location jarOf(String type) {
    URL file = RealEngine.class.getResource("/" + type.replace('.', '/') + ".class");
    String location = Objects.requireNonNull(file, type).toString();
    return Location.of(URI.create(location.substring(0, location.indexOf("!/") + 2)));
  }
}
