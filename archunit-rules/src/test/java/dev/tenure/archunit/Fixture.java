package dev.tenure.archunit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * A small game, compiled from text into the package {@code game}, with the real processor.
 *
 * <p>A line {@code //// name} starts the package {@code game.name}, and {@code //// /path} a
 * resource. The usual imports are added, on the first line, so line numbers are the text's.
 */
record Fixture(Path directory) {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, null, UTF_8);

  static Fixture compile(String text) {
    try {
      // Not the system's folder for temporary files: these are worth reading after a failure.
      Path root = Files.createDirectories(Path.of("target", "fixtures"));
      return compile(text, Files.createTempDirectory(root, "game"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Fixture compile(String text, Path directory) throws IOException {
    List<String[]> parts = new ArrayList<>();
    for (String part : ("\n" + text).split("(?m)^//// ", -1)) {
      parts.add(part.split("\n", 2));
    }
    StringBuilder imports = new StringBuilder();
    List<String> packages = new ArrayList<>(List.of("java.util", "java.util.function"));
    packages.addAll(List.of("dev.tenure.engine", "dev.tenure.pool"));
    parts.stream()
        .filter(part -> !part[0].startsWith("/") && !part[1].isBlank())
        .forEach(part -> packages.add(packageOf(part)));
    packages.forEach(name -> imports.append("import ").append(name).append(".*; "));
    List<JavaFileObject> sources = new ArrayList<>();
    for (String[] part : parts) {
      if (part[0].startsWith("/")) {
        Path resource = directory.resolve(part[0].substring(1));
        Files.createDirectories(resource.getParent());
        Files.writeString(resource, part[1]);
      } else {
        sources.add(source(part[0], "package " + packageOf(part) + "; " + imports + part[1]));
      }
    }
    FILES.setLocationFromPaths(
        StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(directory)));
    List<String> options =
        text.contains("@Pooled") || text.contains("@Struct")
            ? List.of("-processor", "dev.tenure.processor.TenureProcessor")
            : List.of("-proc:none");
    StringWriter errors = new StringWriter();
    boolean compiled = JAVAC.getTask(errors, FILES, null, options, null, sources).call();
    assertThat(compiled).as("the fixture compiles:%n%s", errors).isTrue();
    return new Fixture(directory);
  }

  JavaClasses classes() {
    return new ClassFileImporter().importPath(directory);
  }

  /** As if nothing else were on the class path: libraries are only names. */
  JavaClasses classesAlone() {
    Function<ArchConfiguration, JavaClasses> alone =
        configuration -> {
          configuration.setResolveMissingDependenciesFromClassPath(false);
          return classes();
        };
    return ArchConfiguration.withThreadLocalScope(alone);
  }

  private static String packageOf(String[] part) {
    return part[0].isEmpty() ? "game" : "game." + part[0];
  }

  private static JavaFileObject source(String name, String code) {
    return new SimpleJavaFileObject(
        URI.create("string:///" + name + "/Game.java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return code;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }
}
