package dev.tenure.scan.builds;

import dev.tenure.scan.sources.TextFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Parent;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dependencies of a project's POMs. Every profile counts, since the sources of every
 * platform are scanned, and a parent that is missing costs only what it would have told.
 */
final class Poms {
  private final Map<String, Model> byKey = new HashMap<>();
  private final boolean withTests;
  private final Declarations found;

  private Poms(boolean withTests, Declarations found) {
    this.withTests = withTests;
    this.found = found;
  }

  static void read(List<Path> files, boolean withTests, Declarations found) {
    Poms poms = new Poms(withTests, found);
    List<Model> models = new ArrayList<>();
    for (Path file : files) {
      try {
        Model model =
            new MavenXpp3Reader().read(new StringReader(TextFiles.read(file).strip()), false);
        models.add(model);
        poms.byKey.put(coordinateOf(model).key(), model);
        found.addModule(coordinateOf(model));
      } catch (IOException | XmlPullParserException e) {
        found.addMalformed(file);
      }
    }
    models.forEach(poms::declare);
  }

  private void declare(Model model) {
    List<ModelBase> sections = sectionsOf(model);
    Map<String, String> values = valuesOf(model, sections);
    Map<String, String> managed = new HashMap<>();
    for (ModelBase section : sections) {
      if (section.getDependencyManagement() != null) {
        for (Dependency dependency : section.getDependencyManagement().getDependencies()) {
          Coordinate coordinate = coordinateOf(dependency, values);
          managed.putIfAbsent(coordinate.key(), coordinate.version());
          if ("import".equals(dependency.getScope())) {
            found.addPlatform(coordinate);
          }
        }
      }
    }
    if (model.getParent() != null) {
      found.addPlatform(coordinateOf(model.getParent()));
    }
    for (ModelBase section : sections) {
      for (Dependency dependency : section.getDependencies()) {
        Coordinate library = coordinateOf(dependency, values);
        if (library.version().isEmpty()) {
          library = library.withVersion(managed.getOrDefault(library.key(), ""));
        }
        if (isCompiledAgainst(dependency)) {
          found.addLibrary(library);
        }
      }
    }
  }

  private boolean isCompiledAgainst(Dependency dependency) {
    String scope = Objects.requireNonNullElse(dependency.getScope(), "compile");
    return dependency.getClassifier() == null
        && (List.of("compile", "provided").contains(scope) || (withTests && scope.equals("test")));
  }

  /** A POM, its profiles, and those of its parents in the project: the nearest first. */
  private List<ModelBase> sectionsOf(Model model) {
    List<ModelBase> sections = new ArrayList<>();
    for (Model pom = model; pom != null && !sections.contains(pom); pom = parentOf(pom)) {
      sections.add(pom);
      sections.addAll(pom.getProfiles());
    }
    return sections;
  }

  private @Nullable Model parentOf(Model model) {
    return model.getParent() == null ? null : byKey.get(coordinateOf(model.getParent()).key());
  }

  private static Map<String, String> valuesOf(Model model, List<ModelBase> sections) {
    Map<String, String> values = new HashMap<>();
    values.put("project.groupId", coordinateOf(model).group());
    values.put("project.version", coordinateOf(model).version());
    for (ModelBase section : sections) {
      section
          .getProperties()
          .forEach((name, value) -> values.putIfAbsent(name.toString(), value.toString()));
    }
    return values;
  }

  private static Coordinate coordinateOf(Model model) {
    Coordinate parent =
        model.getParent() == null ? new Coordinate("", "", "") : coordinateOf(model.getParent());
    return new Coordinate(
        Objects.requireNonNullElse(model.getGroupId(), parent.group()),
        orEmpty(model.getArtifactId()),
        Objects.requireNonNullElse(model.getVersion(), parent.version()));
  }

  private static Coordinate coordinateOf(Parent parent) {
    return new Coordinate(
        orEmpty(parent.getGroupId()),
        orEmpty(parent.getArtifactId()),
        orEmpty(parent.getVersion()));
  }

  private static Coordinate coordinateOf(Dependency dependency, Map<String, String> values) {
    return new Coordinate(
        Variables.expand(orEmpty(dependency.getGroupId()), values::get),
        Variables.expand(orEmpty(dependency.getArtifactId()), values::get),
        Variables.expand(orEmpty(dependency.getVersion()), values::get));
  }

  private static String orEmpty(@Nullable String text) {
    return text == null ? "" : text;
  }
}
