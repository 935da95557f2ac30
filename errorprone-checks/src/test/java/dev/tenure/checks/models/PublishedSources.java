package dev.tenure.checks.models;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.tools.javac.api.BasicJavacTask;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Host;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.summary.Inference;
import dev.tenure.checks.testing.Folders;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * What the checks infer from the sources of libGDX, jMonkeyEngine and JOML when they have no model
 * of them. The sources are compiled under other package names, beside the libraries' own jars.
 */
final class PublishedSources {
  /** A method of a library's jar, and what its body shows. */
  record Method(MethodInfo compiled, Contract inferred) {}

  private static final String PREFIX = "bare.";

  /** libGDX's pools and collections keep their models: their bodies show only bookkeeping. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "\\b(?=com\\.jme3\\b|org\\.joml\\b|com\\.badlogic\\.gdx\\b(?!\\.utils(;|\\.[A-Z*])))");

  /** The checks skip a method that only returns its receiver, unless it is of a notable type. */
  private static final List<String> FLUENT =
      List.of(
          "org.joml.*",
          "com.jme3.math.*",
          "com.jme3.bounding.*",
          "com.badlogic.gdx.math.*",
          "com.badlogic.gdx.math.collision.*",
          "com.badlogic.gdx.graphics.Color");

  private final List<Method> methods = new ArrayList<>();
  private final Catalog catalog;
  private final Inference inference;

  PublishedSources() throws IOException {
    List<JavaFileObject> files = new ArrayList<>();
    for (Path file : Folders.find(Path.of("target/modelled-sources"), ".java")) {
      files.add(renamed(file));
    }
    // A few files name optional dependencies, and their methods stay without a contract.
    List<String> flags =
        List.of("-proc:none", "-XDcompilePolicy=simple", "--should-stop=ifError=FLOW");
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, ignored -> {}, flags, null, files);
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    task.analyze();
    CompilationUnitTree first = units.get(0);
    String fluent = FLUENT.stream().map(name -> PREFIX + name).collect(joining(" | "));
    Path model =
        Folders.write(
            Folders.fresh().resolve("fluent.model"),
            "tenure-model 1\ntype " + fluent + ": subsystem");
    Host host = new Host(Map.of("Tenure:Models", model.toString()), check -> true);
    Compilation compilation = Compilation.of(((BasicJavacTask) task).getContext(), first, host);
    catalog = compilation.catalog();
    inference = Inference.of(compilation, first);
    units.stream()
        .flatMap(unit -> unit.getTypeDecls().stream())
        .map(Symbols::of)
        .filter(TypeElement.class::isInstance)
        .map(TypeElement.class::cast)
        .sorted(Comparator.comparing(TypeElement::toString))
        .forEach(this::add);
  }

  /** The public and protected methods of the public classes, in a fixed order. */
  List<Method> methods() {
    return methods;
  }

  Catalog catalog() {
    return catalog;
  }

  private static JavaFileObject renamed(Path file) {
    URI uri = file.toUri();
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return LIBRARY.matcher(Folders.read(file)).replaceAll(PREFIX);
      }
    };
  }

  private void add(TypeElement source) {
    String name = source.getQualifiedName().toString();
    if (!name.startsWith(PREFIX) || !source.getModifiers().contains(Modifier.PUBLIC)) {
      return;
    }
    TypeElement compiled = catalog.elements().getTypeElement(name.substring(PREFIX.length()));
    for (Element member : source.getEnclosedElements()) {
      if (member instanceof TypeElement nested) {
        add(nested);
      } else if (member instanceof ExecutableElement method && isOffered(method)) {
        ExecutableElement twin = compiled == null ? null : twinOf(method, compiled);
        Contract inferred = inference.inferred(method);
        if (twin != null && inferred != null) {
          methods.add(new Method(catalog.method(twin), inferred));
        }
      }
    }
  }

  private static boolean isOffered(ExecutableElement method) {
    return method.getModifiers().contains(Modifier.PUBLIC)
        || method.getModifiers().contains(Modifier.PROTECTED);
  }

  private @Nullable ExecutableElement twinOf(ExecutableElement method, TypeElement compiled) {
    String wanted = signatureOf(method).replace(PREFIX, "");
    for (Element member : compiled.getEnclosedElements()) {
      if (member instanceof ExecutableElement twin
          && twin.getSimpleName().equals(method.getSimpleName())
          && signatureOf(twin).equals(wanted)) {
        return twin;
      }
    }
    return null;
  }

  private String signatureOf(ExecutableElement method) {
    return catalog.method(method).parameters().toString();
  }
}
