package dev.tenure.checks.summary;

import com.sun.source.tree.CompilationUnitTree;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Symbols;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.Member;
import dev.tenure.checks.models.ModelParser;
import dev.tenure.checks.models.ModelWriter;
import dev.tenure.checks.models.Models;
import dev.tenure.checks.models.TypeEntry;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The inferred contracts that lie beside class files, one model file for each class. */
final class SummaryFiles {
  static final String EXTENSION = ".tenure";

  private final Compilation compilation;
  private final Elements elements;
  private final Map<TypeElement, List<TypeEntry>> read = new HashMap<>();
  private final Map<PackageElement, Boolean> foldersWithOtherFiles = new HashMap<>();
  private @Nullable CompilationUnitTree current;

  SummaryFiles(Compilation compilation) {
    this.compilation = compilation;
    this.elements = compilation.catalog().elements();
  }

  /** Sets the file on which a warning about a model stands. */
  void enter(CompilationUnitTree unit) {
    current = unit;
  }

  /** What an earlier compile inferred for a member of a compiled class, if anything. */
  @Nullable Contract find(TypeInfo type, Member member) {
    TypeElement owner = type.element();
    if (owner == null) {
      return null;
    }
    List<TypeEntry> entries = read.get(owner);
    if (entries == null) {
      entries = load(owner);
      read.put(owner, entries);
    }
    return Models.first(entries, member);
  }

  private List<TypeEntry> load(TypeElement type) {
    JavaFileObject classFile = Symbols.classFileOf(type);
    if (classFile == null || packageOf(type).startsWith("java.")) {
      return List.of();
    }
    try {
      byte[] bytes = bytesBeside(classFile, type);
      return bytes == null
          ? List.of()
          : ModelParser.parse(packageOf(type) + "/" + fileName(type), bytes);
    } catch (IOException | BadFileException e) {
      warn("ignoring the inferred contracts of " + type + "; compile it again: " + e.getMessage());
      return List.of();
    }
  }

  private byte @Nullable [] bytesBeside(JavaFileObject classFile, TypeElement type)
      throws IOException {
    JavaFileManager files = compilation.files();
    Path path = pathOf(files, classFile);
    if (path != null) {
      Path model = path.resolveSibling(fileName(type));
      return Files.exists(model) ? Files.readAllBytes(model) : null;
    }
    FileObject model =
        files.getFileForInput(StandardLocation.CLASS_PATH, packageOf(type), fileName(type));
    if (model == null) {
      return null;
    }
    try (InputStream in = model.openInputStream()) {
      return in.readAllBytes();
    }
  }

  private static @Nullable Path pathOf(JavaFileManager files, JavaFileObject file) {
    try {
      return files instanceof StandardJavaFileManager standard ? standard.asPath(file) : null;
    } catch (IllegalArgumentException | UnsupportedOperationException notAPath) {
      // A build tool's own file manager: ask it by name instead.
      return null;
    }
  }

  /** Writes a class's model, or removes an old one if there is nothing to say. */
  void write(TypeElement type, ModelWriter model, CompilationUnitTree unit) {
    JavaFileManager files = compilation.files();
    try {
      JavaFileManager.Location location = StandardLocation.CLASS_OUTPUT;
      if (files.hasLocation(StandardLocation.MODULE_SOURCE_PATH)) {
        location = files.getLocationForModule(location, String.valueOf(elements.getModuleOf(type)));
      }
      // Asked first, so that the folder is seen before this build writes to it.
      if (!mayExist(location, type) && model.isEmpty()) {
        return;
      }
      FileObject file =
          files.getFileForOutput(location, packageOf(type), fileName(type), unit.getSourceFile());
      if (model.isEmpty()) {
        file.delete();
        return;
      }
      try (OutputStream out = file.openOutputStream()) {
        out.write(model.text().getBytes(StandardCharsets.UTF_8));
      }
    } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
      warn("cannot write the inferred contracts of " + type + ": " + e.getMessage());
    }
  }

  /** Whether an earlier build may have left a model. One look serves a whole package. */
  private boolean mayExist(JavaFileManager.Location location, TypeElement type) throws IOException {
    JavaFileManager files = compilation.files();
    if (!files.hasLocation(location)) {
      return true;
    }
    PackageElement folder = elements.getPackageOf(type);
    Boolean any = foldersWithOtherFiles.get(folder);
    if (any == null) {
      Set<JavaFileObject.Kind> other = Set.of(JavaFileObject.Kind.OTHER);
      any = files.list(location, packageOf(type), other, false).iterator().hasNext();
      foldersWithOtherFiles.put(folder, any);
    }
    return any;
  }

  private void warn(String message) {
    CompilationUnitTree unit = Objects.requireNonNull(current);
    compilation
        .catalog()
        .trees()
        .printMessage(Diagnostic.Kind.WARNING, "[Tenure] " + message, unit, unit);
  }

  private String packageOf(TypeElement type) {
    return elements.getPackageOf(type).getQualifiedName().toString();
  }

  private String fileName(TypeElement type) {
    String binary = elements.getBinaryName(type).toString();
    return binary.substring(binary.lastIndexOf('.') + 1) + EXTENSION;
  }
}
