package dev.tenure.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;

/** A folder of sources, for the compilers that need real files or a process of their own. */
record Workspace(Path root) {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  /**
   * The class path with Error Prone, NullAway and Lombok, which the tests' own JVM must not see.
   */
  static String toolPath() throws IOException {
    return CLASS_PATH + File.pathSeparator + Files.readString(Path.of("target", "tools.classpath"));
  }

  static String locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  /** Runs a program that must succeed, and returns all that it printed. */
  static String execute(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  String folder(String name) throws IOException {
    return Files.createDirectories(root.resolve(name)).toString();
  }

  String write(String name, CharSequence text) throws IOException {
    Path file = root.resolve("src").resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  /** Writes sources as {@link Build#source} makes them, and returns their paths. */
  List<String> writeSources(String... texts) throws IOException {
    List<String> paths = new ArrayList<>();
    for (JavaFileObject source : Build.sources(texts)) {
      paths.add(write(source.getName(), source.getCharContent(false)));
    }
    return paths;
  }

  /** Compiles into the folder "classes" with a forked javac, and returns all that it printed. */
  String javac(List<String> options, List<String> files) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(
        List.of("-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", folder("classes")));
    command.addAll(options);
    command.addAll(files);
    return execute(command);
  }

  /** Calls the {@link Build#driver} that was compiled into the folder "classes". */
  Object callDriver(String... libraries) throws IOException {
    List<URL> urls = new ArrayList<>(List.of(root.resolve("classes").toUri().toURL()));
    for (String library : libraries) {
      urls.add(Path.of(library).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), Workspace.class.getClassLoader())) {
      return Build.call(loader);
    }
  }
}
