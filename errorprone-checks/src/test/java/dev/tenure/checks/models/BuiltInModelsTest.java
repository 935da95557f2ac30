package dev.tenure.checks.models;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.tenure.checks.javac.Catalog;
import dev.tenure.checks.javac.MemberInfo;
import dev.tenure.checks.javac.TypeInfo;
import dev.tenure.checks.testing.Javac;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Every name in a built-in model is real, and decides the contract of some member. */
@EnabledIf("hasTheNewestLibrary")
class BuiltInModelsTest {
  /** Classes that have the members of which a model speaks under one of their supertypes. */
  private static final String SUBTYPES =
      """
      java.nio.MappedByteBuffer java.util.Vector java.util.TreeSet java.util.Stack
      java.util.concurrent.LinkedTransferQueue java.util.stream.IntStream
      java.util.concurrent.LinkedBlockingDeque java.util.concurrent.ForkJoinPool
      java.util.concurrent.ScheduledExecutorService org.lwjgl.glfw.GLFWImage
      org.lwjgl.vulkan.VkImageBlit org.lwjgl.vulkan.VkImageBlit.Buffer
      org.lwjgl.vulkan.VkInstanceCreateInfo org.lwjgl.vulkan.VkApplicationInfo
      com.jme3.bounding.BoundingBox
      com.badlogic.gdx.utils.OrderedMap com.badlogic.gdx.scenes.scene2d.Group
      org.assertj.core.api.AbstractBooleanAssert java.io.FileDescriptor com.badlogic.gdx.utils.JsonValue
      """;

  static boolean hasTheNewestLibrary() {
    return Javac.MODERN;
  }

  @Test
  void underLwjgl34OnlyTheFormsThatItDroppedAreIdle() {
    List<Path> others =
        Libraries.apart().stream().filter(jar -> !jar.toString().contains("lwjgl-")).toList();
    assertThat(idleNames(others)).hasSize(2).allMatch(name -> name.endsWith(" *allocStack"));
  }

  @Test
  void underLwjgl33NoNameIsIdle() {
    assertThat(idleNames(Libraries.apart())).isEmpty();
  }

  private static Set<String> idleNames(List<Path> first) {
    List<TypeEntry> entries = Models.builtIn();
    Catalog catalog = catalog(first, new Models(entries));
    Set<String> idle = new TreeSet<>();
    List<String> typeNames = new ArrayList<>(List.of(SUBTYPES.split("\\s+")));
    for (TypeEntry type : entries) {
      // Tenure's own model also speaks of generated classes, and the cases of its runtime test it.
      if (!type.file().equals("tenure.model")) {
        typeNames.addAll(type.names());
        type.members().forEach(entry -> entry.names().forEach(name -> idle.add(key(entry, name))));
      }
    }
    for (String name : new TreeSet<>(typeNames)) {
      List<TypeElement> classes = classesNamed(catalog, name);
      if (classes.isEmpty()) {
        idle.add("type " + name);
      }
      classes.forEach(each -> strikeOff(catalog, catalog.type(each), idle));
    }
    return idle;
  }

  private static void strikeOff(Catalog catalog, TypeInfo type, Set<String> idle) {
    for (TypeInfo declaring : type.lineage()) {
      for (Element element : declaring.element().getEnclosedElements()) {
        boolean constructor = element.getKind() == ElementKind.CONSTRUCTOR;
        if (!(element instanceof TypeElement) && (!constructor || declaring.equals(type))) {
          List<TypeEntry> entries = constructor ? type.constructorEntries() : type.entries();
          strikeOff(entries, new MemberInfo(catalog, element, type), idle);
        }
      }
    }
  }

  private static void strikeOff(List<TypeEntry> types, Member member, Set<String> idle) {
    MemberEntry winner = Models.firstEntry(types, member);
    for (TypeEntry type : types) {
      for (MemberEntry entry : type.members()) {
        if (entry.also() ? entry.matches(member) : entry.equals(winner)) {
          entry.names().stream()
              .filter(name -> MemberEntry.matchesName(name, member.name()))
              .forEach(name -> idle.remove(key(entry, name)));
        }
      }
    }
  }

  private static String key(MemberEntry entry, String name) {
    return entry.file() + ":" + entry.line() + " " + name;
  }

  private static List<TypeElement> classesNamed(Catalog catalog, String name) {
    if (!name.endsWith(".*")) {
      return Stream.ofNullable(catalog.elements().getTypeElement(name)).toList();
    }
    PackageElement found =
        catalog.elements().getPackageElement(name.substring(0, name.length() - 2));
    // Vulkan's thousands of structs are all of one make, and some are among the subtypes above.
    return found == null
        ? List.of()
        : ElementFilter.typesIn(found.getEnclosedElements()).stream().limit(150).toList();
  }

  private static Catalog catalog(List<Path> first, Models models) {
    String classPath =
        Stream.concat(
                first.stream().map(Path::toString),
                Stream.of(System.getProperty("java.class.path")))
            .collect(joining(File.pathSeparator));
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, List.of("-proc:none", "-cp", classPath), null, null);
    return new Catalog(task.getElements(), task.getTypes(), Trees.instance(task), models, null);
  }
}
