package dev.tenure.checks.summary;

import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.javac.Compilation;
import dev.tenure.checks.javac.Notices;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileManager.Location;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The inferred contracts that lie beside class files, one model file for each class. */
final class SummaryFiles implements TaskListener {
  static final String EXTENSION = ".tenure";

  /** The model of a class, and whether other projects need what it says about loans. */
  private record Draft(ModelWriter model, boolean concernsOthers) {}

  private final Audience audience;
  private final JavaFileManager files;
  private final List<String> searchPath;
  private final Elements elements;
  private final Notices notices;
  private final Map<TypeElement, List<TypeEntry>> read = new HashMap<>();
  private final Map<TypeElement, Draft> unwritten = new HashMap<>();
  private final Map<PackageElement, Boolean> foldersWithOtherFiles = new HashMap<>();
  private boolean toldOfStale;

  private SummaryFiles(Compilation compilation, Audience audience) {
    this.audience = audience;
    this.files = compilation.files();
    this.searchPath = compilation.settings().searchPath();
    this.elements = compilation.catalog().elements();
    this.notices = compilation.notices();
  }

  static SummaryFiles of(Compilation compilation, Audience audience) {
    SummaryFiles summaries = new SummaryFiles(compilation, audience);
    compilation.listen(summaries);
    return summaries;
  }

  /** What an earlier compile inferred for a member of a compiled class, if anything. */
  @Nullable Contract find(TypeInfo type, Member member) {
    return Models.first(entriesOf(type), member);
  }

  /** All that an earlier compile wrote of a compiled class. */
  List<TypeEntry> entriesOf(TypeInfo type) {
    TypeElement owner = type.element();
    if (owner == null) {
      return List.of();
    }
    List<TypeEntry> entries = read.get(owner);
    if (entries == null) {
      entries = load(owner);
      read.put(owner, entries);
    }
    return entries;
  }

  private List<TypeEntry> load(TypeElement type) {
    JavaFileObject classFile = Symbols.classFileOf(type);
    if (classFile == null || packageOf(type).startsWith("java.")) {
      return List.of();
    }
    String name = binaryName(type).replace('.', '/') + EXTENSION;
    try {
      byte[] bytes = bytesOf(type, name);
      if (bytes == null) {
        return List.of();
      } else if (SummaryText.describes(name, bytes, classFile)) {
        return ModelParser.parse(name, bytes);
      }
      if (!toldOfStale) {
        toldOfStale = true;
        notices.note(
            "ignoring "
                + name
                + ", and any like it: its class was compiled without the checks, or rewritten");
      }
    } catch (IOException | BadFileException e) {
      notices.warn(
          "ignoring the inferred contracts of " + type + "; compile it again: " + e.getMessage());
    }
    return List.of();
  }

  private byte @Nullable [] bytesOf(TypeElement type, String name) throws IOException {
    for (Location location : locationsOf(type)) {
      FileObject file = files.getFileForInput(location, packageOf(type), fileName(type));
      if (file != null) {
        try (InputStream in = file.openInputStream()) {
          return in.readAllBytes();
        }
      }
    }
    for (String folder : searchPath) {
      Path file = Path.of(folder, name);
      if (Files.exists(file)) {
        return Files.readAllBytes(file);
      }
    }
    return null;
  }

  /** Where javac may have found a compiled class. A module's own classes are in the output. */
  private List<Location> locationsOf(TypeElement type) throws IOException {
    ModuleElement module = elements.getModuleOf(type);
    if (module == null || module.isUnnamed()) {
      return List.of(StandardLocation.CLASS_PATH);
    }
    List<Location> locations = new ArrayList<>();
    for (Location path :
        List.of(StandardLocation.PATCH_MODULE_PATH, StandardLocation.MODULE_PATH)) {
      Location location =
          files.hasLocation(path) ? files.getLocationForModule(path, module.toString()) : null;
      if (location != null) {
        locations.add(location);
      }
    }
    if (files.hasLocation(StandardLocation.CLASS_OUTPUT)
        && !files.hasLocation(StandardLocation.MODULE_SOURCE_PATH)) {
      locations.add(StandardLocation.CLASS_OUTPUT);
    }
    return locations;
  }

  /** Keeps a class's model until javac has written the class. */
  void write(TypeElement type, ModelWriter model, boolean concernsOthers) {
    unwritten.put(type, new Draft(model, concernsOthers));
  }

  private @Nullable String textOf(@Nullable Draft draft) throws IOException {
    if (draft == null) {
      return null;
    } else if (!audience.includesThisProject() && !draft.concernsOthers()) {
      draft.model().dropLoans();
    }
    return draft.model().isEmpty() ? null : draft.model().text();
  }

  /** Writes the model of a new class file, or removes an old one if there is nothing to say. */
  @Override
  public void finished(TaskEvent event) {
    TypeElement type = event.getTypeElement();
    // Anonymous classes, module-info and package-info have no model.
    if (event.getKind() != TaskEvent.Kind.GENERATE
        || !SourceVersion.isIdentifier(type.getSimpleName())) {
      return;
    }
    try {
      String model = textOf(unwritten.remove(type));
      Location location = StandardLocation.CLASS_OUTPUT;
      if (files.hasLocation(StandardLocation.MODULE_SOURCE_PATH)) {
        location = files.getLocationForModule(location, String.valueOf(elements.getModuleOf(type)));
      }
      // Asked first, so that the folder is seen before this build writes a model to it.
      if (!mayExist(location, type) && model == null) {
        return;
      }
      JavaFileObject source = event.getSourceFile();
      FileObject file = files.getFileForOutput(location, packageOf(type), fileName(type), source);
      if (model == null) {
        file.delete();
        return;
      }
      byte[] bytes =
          SummaryText.of(
              model,
              files.getJavaFileForOutput(
                  location, binaryName(type), JavaFileObject.Kind.CLASS, source));
      try (OutputStream out = file.openOutputStream()) {
        out.write(bytes);
      }
    } catch (IOException | IllegalArgumentException | UnsupportedOperationException e) {
      notices.warn("cannot write the inferred contracts of " + type + ": " + e.getMessage());
    }
  }

  /** Whether an earlier build may have left a model. One look serves a whole package. */
  private boolean mayExist(Location location, TypeElement type) throws IOException {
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

  private String packageOf(TypeElement type) {
    return elements.getPackageOf(type).getQualifiedName().toString();
  }

  private String binaryName(TypeElement type) {
    return elements.getBinaryName(type).toString();
  }

  private String fileName(TypeElement type) {
    String binary = binaryName(type);
    return binary.substring(binary.lastIndexOf('.') + 1) + EXTENSION;
  }
}
