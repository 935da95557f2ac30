package dev.tenure.gradle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** The classes in a compile's output, each with what the checks of other classes may read of it. */
final class CompiledClasses {
  private static final String CLASS = ".class";
  private static final String CONTRACTS = ".tenure";

  /** Appears with a project's first lender. Until then, the checks write only some contracts. */
  static final String LENDERS = "META-INF/lenders.tenure";

  private static final Pattern LOCAL_CLASS = Pattern.compile("\\$\\d");

  private final Map<Path, FileTime> written = new HashMap<>();
  private final Map<Path, List<String>> facts = new HashMap<>();
  private final boolean hasLenders;

  private CompiledClasses(Path folder) {
    hasLenders = Files.exists(folder.resolve(LENDERS));
  }

  static CompiledClasses in(Path folder) {
    CompiledClasses classes = new CompiledClasses(folder);
    try {
      for (Path file : filesIn(folder, CLASS)) {
        if (!LOCAL_CLASS.matcher(file.getFileName().toString()).find()) {
          classes.written.put(file, Files.getLastModifiedTime(file));
          classes.facts.put(file, factsOf(file));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return classes;
  }

  /** Whether the facts of one class have changed while another has not been compiled. */
  boolean mayBeStaleSince(CompiledClasses earlier) {
    boolean changed = hasLenders != earlier.hasLenders;
    boolean untouched = false;
    for (Map.Entry<Path, List<String>> now : facts.entrySet()) {
      Path file = now.getKey();
      List<String> then = earlier.facts.get(file);
      if (then != null) {
        changed |= !then.equals(now.getValue());
        untouched |= Objects.equals(written.get(file), earlier.written.get(file));
      }
    }
    return changed && untouched;
  }

  /** Gradle removes the class file of a deleted class, and knows nothing of the file beside it. */
  static void deleteContractsWithoutClass(Path folder) {
    try {
      for (Path file : filesIn(folder, CONTRACTS)) {
        if (!file.endsWith(LENDERS) && !Files.exists(sibling(file, CLASS))) {
          Files.delete(file);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A class's declaration and contracts, without the comments that tie those to its bytes. */
  private static List<String> factsOf(Path classFile) throws IOException {
    List<String> facts = new ArrayList<>();
    facts.add(declarationOf(Files.readAllBytes(classFile)));
    Path contracts = sibling(classFile, CONTRACTS);
    if (Files.exists(contracts)) {
      Files.readAllLines(contracts).stream().filter(l -> !l.startsWith("#")).forEach(facts::add);
    }
    return facts;
  }

  /** The supertypes, annotations and object fields, which tell what an instance may hold. */
  private static String declarationOf(byte[] classFile) {
    ClassNode type = new ClassNode();
    try {
      new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    } catch (IllegalArgumentException newerThanAsm) {
      return HexFormat.of().formatHex(classFile);
    }
    type.methods.clear();
    type.innerClasses.clear();
    type.nestMembers = null;
    type.fields.removeIf(field -> !field.desc.endsWith(";"));
    ClassWriter declaration = new ClassWriter(0);
    type.accept(declaration);
    return HexFormat.of().formatHex(declaration.toByteArray());
  }

  private static Path sibling(Path file, String extension) {
    String name = file.getFileName().toString();
    return file.resolveSibling(name.substring(0, name.lastIndexOf('.')) + extension);
  }

  private static List<Path> filesIn(Path folder, String extension) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(extension)).toList();
    }
  }
}
