package dev.tenure.checks.javac;

import dev.tenure.checks.models.BadFileException;
import dev.tenure.checks.models.MemberEntry;
import dev.tenure.checks.models.ModelParser;
import dev.tenure.checks.models.TypeEntry;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileManager;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The models that an option names, then those under {@code META-INF/tenure/} on javac's paths. */
final class UserModels {
  private static final String FOLDER = "META-INF/tenure/";
  private static final String SUFFIX = ".model";

  private final List<TypeEntry> entries = new ArrayList<>();

  /** The entries that the user can mend. A jar's may be meant for other versions of a library. */
  private final List<TypeEntry> editable = new ArrayList<>();

  private final Set<ByteBuffer> contents = new HashSet<>();

  UserModels(List<String> named, JavaFileManager files) {
    for (String file : named) {
      editable.addAll(ModelParser.read(file));
    }
    entries.addAll(editable);
    if (files instanceof StandardJavaFileManager standard) {
      for (File root : rootsOf(standard)) {
        try {
          if (root.isDirectory()) {
            readFolder(root);
          } else if (root.isFile()) {
            readJar(root);
          }
        } catch (IOException e) {
          throw new BadFileException(root.toString(), "cannot be read: " + e.getMessage());
        }
      }
    }
  }

  List<TypeEntry> entries() {
    return entries;
  }

  private static Set<File> rootsOf(StandardJavaFileManager files) {
    Set<File> roots = new LinkedHashSet<>();
    for (StandardLocation location :
        List.of(
            StandardLocation.CLASS_OUTPUT,
            StandardLocation.CLASS_PATH,
            StandardLocation.MODULE_PATH,
            StandardLocation.ANNOTATION_PROCESSOR_PATH)) {
      try {
        Iterable<? extends File> paths = files.getLocation(location);
        for (File root : paths == null ? List.<File>of() : paths) {
          roots.add(root);
          if (location == StandardLocation.MODULE_PATH) {
            roots.addAll(filesIn(root));
          }
        }
      } catch (IllegalStateException | UnsupportedOperationException notFiles) {
        // A compiler embedded in another tool may keep a location in memory.
      }
    }
    return roots;
  }

  private static List<File> filesIn(File folder) {
    File[] files = folder.listFiles();
    if (files == null) {
      return List.of();
    }
    Arrays.sort(files);
    return List.of(files);
  }

  private void readFolder(File root) throws IOException {
    for (File file : filesIn(new File(root, FOLDER))) {
      if (file.getName().endsWith(SUFFIX) && file.isFile()) {
        editable.addAll(add(file.toString(), Files.readAllBytes(file.toPath())));
      }
    }
  }

  // javac's own index of a jar leaves out META-INF, since that is no package name.
  private void readJar(File jar) throws IOException {
    Map<String, byte[]> found = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar)) {
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        ZipEntry entry = all.nextElement();
        String name = entry.getName();
        if (name.startsWith(FOLDER)
            && name.endsWith(SUFFIX)
            && name.indexOf('/', FOLDER.length()) < 0) {
          try (InputStream in = zip.getInputStream(entry)) {
            found.put(jar + "!/" + name, in.readAllBytes());
          }
        }
      }
    } catch (ZipException notAJar) {
      // Build tools put other files on these paths too, and javac reports a damaged jar itself.
      return;
    }
    found.forEach(this::add);
  }

  /** Adds a model, unless it has come by another path already. */
  private List<TypeEntry> add(String name, byte[] bytes) {
    List<TypeEntry> added =
        contents.add(ByteBuffer.wrap(bytes)) ? ModelParser.parse(name, bytes) : List.of();
    entries.addAll(added);
    return added;
  }

  /** Throws for a member entry that matches nothing although all its types are there. */
  void requireMatches(Catalog catalog) {
    for (TypeEntry entry : editable) {
      List<TypeInfo> types = new ArrayList<>();
      for (String name : entry.names()) {
        TypeInfo type = name.endsWith("*") ? null : catalog.typeNamed(name);
        if (type != null) {
          types.add(type);
        }
      }
      if (types.size() == entry.names().size()) {
        for (MemberEntry member : entry.members()) {
          requireMatch(member, types, catalog);
        }
      }
    }
  }

  private static void requireMatch(MemberEntry entry, List<TypeInfo> types, Catalog catalog) {
    Map<String, Set<String>> declared = new TreeMap<>();
    for (TypeInfo type : types) {
      for (TypeInfo declaring : type.lineage()) {
        TypeElement element = declaring.element();
        for (Element member : element == null ? List.<Element>of() : Symbols.membersOf(element)) {
          boolean inherited = member.getKind() != ElementKind.CONSTRUCTOR || declaring.equals(type);
          if (inherited && (member.getKind().isField() || member instanceof ExecutableElement)) {
            MemberInfo info = new MemberInfo(catalog, member, type);
            if (entry.matches(info)) {
              return;
            }
            declared.computeIfAbsent(info.name(), n -> new LinkedHashSet<>()).add(spell(info));
          }
        }
      }
    }
    String nearest = Spelling.nearest(entry.names().get(0), new ArrayList<>(declared.keySet()));
    throw new BadFileException(
        entry.file(),
        entry.line(),
        "no "
            + (entry.isField() ? "field" : "method")
            + " of "
            + types.get(0)
            + " matches this entry for '"
            + String.join("|", entry.names())
            + "'; the nearest is '"
            + String.join("' or '", declared.getOrDefault(nearest, Set.of()))
            + "'");
  }

  private static String spell(MemberInfo member) {
    List<String> parameters = new ArrayList<>();
    for (int i = 0; i < member.parameterCount(); i++) {
      parameters.add(member.parameter(i).typeName());
    }
    return (member.isStatic() ? "static " : "")
        + (member.isField()
            ? "field " + member.name()
            : "method " + member.name() + "(" + String.join(", ", parameters) + ")");
  }
}
