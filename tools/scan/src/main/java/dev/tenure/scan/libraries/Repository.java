package dev.tenure.scan.libraries;

import dev.tenure.scan.builds.Coordinate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorException;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.VersionRangeRequest;
import org.eclipse.aether.resolution.VersionRangeResolutionException;
import org.eclipse.aether.supplier.RepositorySystemSupplier;
import org.eclipse.aether.util.graph.selector.AndDependencySelector;
import org.eclipse.aether.util.graph.selector.ExclusionDependencySelector;
import org.eclipse.aether.util.graph.selector.OptionalDependencySelector;
import org.eclipse.aether.util.graph.selector.ScopeDependencySelector;
import org.eclipse.aether.version.Version;

/** The user's caches, and behind them Maven Central or the user's mirror of it. */
final class Repository implements AutoCloseable {
  private final RepositorySystem system = new RepositorySystemSupplier().get();
  private final DefaultRepositorySystemSession session;
  private final List<RemoteRepository> remotes;

  Repository(Access access) {
    session = MavenSetup.session(system, access);
    session.setDependencySelector(
        new AndDependencySelector(
            new ScopeDependencySelector("test", "provided", "system"),
            new OptionalDependencySelector(),
            new ExclusionDependencySelector()));
    remotes = system.newResolutionRepositories(session, List.of(MavenSetup.central()));
  }

  /** The versions that a BOM or a parent gives, by {@link Coordinate#key}. */
  Map<String, String> versionsIn(Coordinate platform) {
    Map<String, String> versions = new HashMap<>();
    try {
      var request = new ArtifactDescriptorRequest(artifactOf(platform, "pom"), remotes, null);
      for (Dependency managed :
          system.readArtifactDescriptor(session, request).getManagedDependencies()) {
        Coordinate library = coordinateOf(managed.getArtifact());
        versions.putIfAbsent(library.key(), library.version());
      }
    } catch (ArtifactDescriptorException e) {
      // Its libraries stay without a version, and are reported as not found.
    }
    return versions;
  }

  /** The versions of a library that are cached or published, the oldest first, but no snapshot. */
  List<String> releasesOf(Coordinate library) {
    Artifact any = artifactOf(library, "jar").setVersion("[0,)");
    try {
      return system
          .resolveVersionRange(session, new VersionRangeRequest(any, remotes, null))
          .getVersions()
          .stream()
          .map(Version::toString)
          .filter(version -> !version.endsWith("-SNAPSHOT"))
          .toList();
    } catch (VersionRangeResolutionException e) {
      return List.of();
    }
  }

  /** The jar of a library, then those that it needs and can be had. Empty if its own is missing. */
  List<Jar> resolve(Coordinate library) {
    CollectRequest graph = new CollectRequest();
    graph.addDependency(new Dependency(artifactOf(library, "jar"), "compile"));
    graph.setRepositories(remotes);
    DependencyRequest request =
        new DependencyRequest(
            graph,
            (node, parents) ->
                node.getArtifact() != null
                    && node.getArtifact().getClassifier().isEmpty()
                    && node.getArtifact().getExtension().equals("jar"));
    List<ArtifactResult> results;
    try {
      results = system.resolveDependencies(session, request).getArtifactResults();
    } catch (DependencyResolutionException partly) {
      results = partly.getResult().getArtifactResults();
    }
    if (results.isEmpty() || !results.get(0).isResolved()) {
      return List.of();
    }
    List<Jar> jars = new ArrayList<>();
    for (ArtifactResult result : results) {
      if (result.isResolved()) {
        Artifact artifact = result.getArtifact();
        jars.add(new Jar(coordinateOf(artifact), artifact.getFile().toPath()));
      }
    }
    return jars;
  }

  private static Artifact artifactOf(Coordinate library, String extension) {
    return new DefaultArtifact(library.group(), library.artifact(), extension, library.version());
  }

  private static Coordinate coordinateOf(Artifact artifact) {
    return new Coordinate(artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion());
  }

  @Override
  public void close() {
    system.shutdown();
  }
}
