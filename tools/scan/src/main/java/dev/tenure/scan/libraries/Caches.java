package dev.tenure.scan.libraries;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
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
    String below = "/" + artifact.getArtifactId() + "/" + artifact.getBaseVersion();
    File inMaven =
        new File(maven.toFile(), artifact.getGroupId().replace('.', '/') + below + "/" + name);
    if (inMaven.isFile()) {
      return inMaven;
    }
    // Gradle keeps each file in a folder that is named after its checksum.
    File[] folders = new File(gradle.toFile(), artifact.getGroupId() + below).listFiles();
    if (folders != null) {
      for (File folder : folders) {
        if (new File(folder, name).isFile()) {
          return new File(folder, name);
        }
      }
    }
    return null;
  }

  @Override
  public List<String> findVersions(Artifact artifact) {
    return List.of();
  }
}
