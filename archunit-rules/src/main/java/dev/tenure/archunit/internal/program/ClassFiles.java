package dev.tenure.archunit.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files from where ArchUnit found them, and the service providers declared there. */
public final class ClassFiles implements AutoCloseable {
  private static final String SERVICES = "META-INF/services/";
  private static final String MODULE_INFO = "module-info.class";

  private final Map<String, ZipFile> jars = new HashMap<>();
  private final Set<String> directories = new HashSet<>();
  private final Map<String, Set<String>> providers = new TreeMap<>();

  ClassNode read(JavaClass type) {
    URI uri = type.getSource().orElseThrow().getUri();
    try {
      return parse(bytes(uri, type.getName().replace('.', '/') + ".class"));
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException(
          "Cannot read " + uri + ". The rules need the class files that were imported.", e);
    }
  }

  /** The newest Java version among all class files in the jars and folders of these classes. */
  static int newestJavaBeside(Collection<JavaClass> classes) {
    int newest = 0;
    try (ClassFiles files = new ClassFiles()) {
      classes.stream().filter(type -> type.getSource().isPresent()).forEach(files::read);
      for (ZipFile jar : files.jars.values()) {
        for (ZipEntry entry : Collections.list(jar.entries())) {
          if (entry.getName().endsWith(".class") && !entry.getName().startsWith("META-INF/")) {
            newest = Math.max(newest, javaVersion(drain(jar.getInputStream(entry))));
          }
        }
      }
      for (String directory : files.directories) {
        try (Stream<Path> all = Files.walk(Path.of(URI.create(directory + "/")))) {
          for (Path file : all.filter(path -> path.toString().endsWith(".class")).toList()) {
            newest = Math.max(newest, javaVersion(Files.readAllBytes(file)));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return newest;
  }

  private static int javaVersion(byte[] classFile) {
    return classFile.length < 8 ? 0 : classFile[7] - (Opcodes.V17 - 17);
  }

  /** Providers by service, from each jar and directory that a class was read from. */
  Map<String, Set<String>> providers() {
    return providers;
  }

  @Override
  public void close() {
    for (ZipFile jar : jars.values()) {
      try {
        jar.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private byte[] bytes(URI uri, String relativePath) throws IOException, URISyntaxException {
    if (uri.getScheme().equals("file")) {
      String text = uri.toString();
      String root = text;
      for (int depth = relativePath.split("/", -1).length; depth > 0; depth--) {
        root = root.substring(0, Math.max(0, root.lastIndexOf('/')));
      }
      if (root.contains("/") && directories.add(root)) {
        scan(Path.of(URI.create(root + "/")));
      }
      return Files.readAllBytes(Path.of(uri));
    }
    if (uri.toURL().openConnection() instanceof JarURLConnection connection
        && connection.getJarFileURL().getProtocol().equals("file")) {
      String location = connection.getJarFileURL().toString();
      ZipFile jar = jars.get(location);
      if (jar == null) {
        jar = new ZipFile(Path.of(new URI(location)).toFile());
        jars.put(location, jar);
        scan(jar);
      }
      ZipEntry entry = jar.getEntry(connection.getEntryName());
      if (entry != null) {
        return drain(jar.getInputStream(entry));
      }
    }
    return drain(uri.toURL().openStream());
  }

  private void scan(ZipFile jar) throws IOException {
    for (ZipEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().startsWith(SERVICES) && !entry.isDirectory()) {
        list(entry.getName().substring(SERVICES.length()), drain(jar.getInputStream(entry)));
      } else if (entry.getName().equals(MODULE_INFO)) {
        provide(drain(jar.getInputStream(entry)));
      }
    }
  }

  private void scan(Path root) throws IOException {
    if (Files.isRegularFile(root.resolve(MODULE_INFO))) {
      provide(Files.readAllBytes(root.resolve(MODULE_INFO)));
    }
    // Gradle keeps build/resources/main apart from build/classes/java/main.
    Path gradle = root.resolve("../../../resources/" + root.getFileName()).normalize();
    for (Path services : new Path[] {root.resolve(SERVICES), gradle.resolve(SERVICES)}) {
      if (Files.isDirectory(services)) {
        try (Stream<Path> files = Files.list(services)) {
          for (Path file : files.filter(Files::isRegularFile).toList()) {
            list(String.valueOf(file.getFileName()), Files.readAllBytes(file));
          }
        }
      }
    }
  }

  private void list(String service, byte[] file) {
    Set<String> names = providers.computeIfAbsent(service, unused -> new TreeSet<>());
    new String(file, UTF_8).lines().forEach(line -> names.add(line.split("#", 2)[0].strip()));
  }

  private void provide(byte[] moduleInfo) {
    var provides = parse(moduleInfo).module.provides;
    if (provides != null) {
      for (var clause : provides) {
        Set<String> names =
            providers.computeIfAbsent(clause.service.replace('/', '.'), unused -> new TreeSet<>());
        clause.providers.forEach(name -> names.add(name.replace('/', '.')));
      }
    }
  }

  private static ClassNode parse(byte[] bytes) {
    ClassNode node = new ClassNode();
    readerOf(bytes).accept(node, ClassReader.SKIP_FRAMES);
    return node;
  }

  /** Reads a class file of any version. */
  public static ClassReader readerOf(byte[] bytes) {
    // ASM refuses versions newer than itself, though the instructions have not changed.
    bytes[6] = 0;
    bytes[7] = (byte) Opcodes.V17;
    return new ClassReader(bytes);
  }

  private static byte[] drain(InputStream stream) throws IOException {
    try (stream) {
      return stream.readAllBytes();
    }
  }
}
