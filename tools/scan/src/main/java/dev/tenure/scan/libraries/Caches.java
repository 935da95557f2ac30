package dev.tenure.scan.libraries;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.repository.WorkspaceReader;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.jspecify.annotations.Nullable;

/** Finds what the user's own Maven and Gradle builds have downloaded, from whichever repository. */
final class Caches implements WorkspaceReader {
  private final WorkspaceRepository repository = new WorkspaceRepository("caches");
  private final Path maven;
  private final Path gradle;

  Caches(Path mavenRepository, Path gradleHome) {
    this.maven = mavenRepository;
    this.gradle = gradleHome.resolve("caches/modules-2/files-2.1");
  }

  @Override
  public WorkspaceRepository getRepository() {
    return repository;
  }

  @Override
  public @Nullable File findArtifact(Artifact artifact) {
    String classifier = artifact.getClassifier().isEmpty() ? "" : "-" + artifact.getClassifier();
    String name =
        "%s-%s%s.%s"
            .formatted(
                artifact.getArtifactId(),
                artifact.getBaseVersion(),
                classifier,
                artifact.getExtension());
    File inMaven = new File(inMaven(artifact), artifact.getBaseVersion() + "/" + name);
    if (inMaven.isFile()) {
      return inMaven;
    }
    // Gradle keeps each file in a folder that is named after its checksum.
    return childrenOf(new File(inGradle(artifact), artifact.getBaseVersion()))
        .map(folder -> new File(folder, name))
        .filter(File::isFile)
        .findFirst()
        .orElse(null);
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return Stream.concat(childrenOf(inMaven(artifact)), childrenOf(inGradle(artifact)))
        .map(File::getName)
        .filter(version -> findArtifact(artifact.setVersion(version)) != null)
        .toList();
  }

  private File inMaven(Artifact artifact) {
    String group = artifact.getGroupId().replace('.', '/');
    return new File(maven.toFile(), group + "/" + artifact.getArtifactId());
  }

  private File inGradle(Artifact artifact) {
    return new File(gradle.toFile(), artifact.getGroupId() + "/" + artifact.getArtifactId());
  }

  private static Stream<File> childrenOf(File folder) {
    File[] children = folder.listFiles();
    return children == null ? Stream.empty() : Stream.of(children);
  }
}
