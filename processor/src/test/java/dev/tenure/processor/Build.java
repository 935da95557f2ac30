package dev.tenure.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Compiles sources with the processor, in memory, and runs what comes out. */
final class Build {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([^;]+);");
  private static final Pattern TYPE =
      Pattern.compile("\\b(?:class|record|enum|interface) (\\p{L}[\\p{L}\\d_$]*)");
  private static final String IMPORTS =
      "import dev.tenure.pool.Pooled; import dev.tenure.pool.Inline; import static"
          + " org.assertj.core.api.Assertions.*; ";
  private static final String STRUCT_IMPORTS =
      "import dev.tenure.memory.*; import java.lang.foreign.*; ";

  private Build() {}

  static void assumeStructs() {
    assumeTrue(Runtime.version().feature() >= 25, "tenure-memory needs Java 25");
  }

  /** A file named after its first type. The usual imports are added without moving any line. */
  static JavaFileObject source(String text) {
    Matcher declared = PACKAGE.matcher(text);
    boolean named = declared.find();
    int start = named ? declared.end() : 0;
    String name = TYPE.matcher(text).results().findFirst().orElseThrow().group(1);
    boolean offHeap =
        text.contains("@Struct") || text.contains("@Length") || text.contains("FrameAllocator");
    if (offHeap) {
      assumeStructs();
    }
    return JavaFileObjects.forSourceString(
        named ? declared.group(1) + "." + name : name,
        text.substring(0, start)
            + IMPORTS
            + (offHeap ? STRUCT_IMPORTS : "")
            + text.substring(start));
  }

  static List<JavaFileObject> sources(String... texts) {
    return Arrays.stream(texts).map(Build::source).toList();
  }

  /** The class file lint is off because JOML's own jar fails it. */
  static Compiler javac() {
    return Compiler.javac()
        .withProcessors(new TenureProcessor())
        .withOptions("-Xlint:all,-classfile", "-Xdoclint:all,-missing");
  }

  static Compilation compile(String... texts) {
    return javac().compile(sources(texts));
  }

  /**
   * Compiles the types with no warning, then runs statements that use them from the default
   * package.
   */
  static Object run(String statements, String... types) {
    return run(javac(), statements, types);
  }

  static Object run(Compiler compiler, String statements, String... types) {
    String[] texts = Arrays.copyOf(types, types.length + 1);
    texts[types.length] = driver(statements);
    Compilation compilation = compiler.compile(sources(texts));
    assertThat(compilation).succeededWithoutWarnings();
    return call(loaderOf(compilation));
  }

  /** A class around statements, which may assign to {@code result}. */
  static String driver(String statements) {
    return """
    public class Driver implements java.util.concurrent.Callable<java.lang.Object> {
      @java.lang.Override public java.lang.Object call() throws Exception {
        java.lang.Object result = "";
        %s
        return result;
      }
    }
    """
        .formatted(statements);
  }

  static Object call(ClassLoader loader) {
    try {
      return ((Callable<?>) loader.loadClass("Driver").getConstructor().newInstance()).call();
    } catch (Exception e) {
      throw new AssertionError(e);
    }
  }

  static String generated(Compilation compilation, String name) {
    return new String(bytesOf(compilation.generatedSourceFile(name).orElseThrow()), UTF_8);
  }

  static byte[] bytesOf(JavaFileObject file) {
    try (InputStream in = file.openInputStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ClassLoader loaderOf(Compilation compilation) {
    return new ClassLoader(Build.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes =
            bytesOf(
                compilation
                    .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
                    .orElseThrow(() -> new ClassNotFoundException(name)));
        return defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
