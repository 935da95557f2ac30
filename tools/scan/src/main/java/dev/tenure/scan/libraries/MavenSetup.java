package dev.tenure.scan.libraries;

import dev.tenure.scan.sources.ScanException;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.DefaultModelProcessor;
import org.apache.maven.model.io.DefaultModelReader;
import org.apache.maven.model.superpom.DefaultSuperPomProvider;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.apache.maven.settings.Mirror;
import org.apache.maven.settings.Server;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.building.DefaultSettingsBuilderFactory;
import org.apache.maven.settings.building.DefaultSettingsBuildingRequest;
import org.apache.maven.settings.building.SettingsBuildingException;
import org.apache.maven.settings.crypto.DefaultSettingsDecrypter;
import org.apache.maven.settings.crypto.DefaultSettingsDecryptionRequest;
import org.apache.maven.settings.crypto.SettingsDecryptionResult;
import org.eclipse.aether.ConfigurationProperties;
import org.eclipse.aether.DefaultRepositoryCache;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.repository.LocalRepository;
import org.eclipse.aether.repository.Proxy;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.repository.RepositoryPolicy;
import org.eclipse.aether.util.repository.AuthenticationBuilder;
import org.eclipse.aether.util.repository.DefaultAuthenticationSelector;
import org.eclipse.aether.util.repository.DefaultMirrorSelector;
import org.eclipse.aether.util.repository.DefaultProxySelector;
import org.eclipse.aether.util.repository.SimpleResolutionErrorPolicy;
import org.sonatype.plexus.components.cipher.DefaultPlexusCipher;
import org.sonatype.plexus.components.sec.dispatcher.DefaultSecDispatcher;

/** Sets up Maven's resolver as the user's {@code settings.xml} says. */
final class MavenSetup {
  private static final int CONNECT_MILLIS = 5_000;
  private static final int READ_MILLIS = 30_000;

  private MavenSetup() {}

  /** Maven Central, at the address that Maven itself has for it. */
  static RemoteRepository central() {
    Repository central =
        new DefaultSuperPomProvider()
            .setModelProcessor(new DefaultModelProcessor().setModelReader(new DefaultModelReader()))
            .getSuperModel("4.0.0")
            .getRepositories()
            .get(0);
    return new RemoteRepository.Builder(central.getId(), "default", central.getUrl())
        .setSnapshotPolicy(new RepositoryPolicy(false, null, null))
        .build();
  }

  static DefaultRepositorySystemSession session(RepositorySystem system, Access access) {
    Settings settings = settingsOf(access);
    String chosen = settings.getLocalRepository();
    Path local = chosen != null ? Path.of(chosen) : Access.mavenHome().resolve("repository");

    DefaultRepositorySystemSession session = MavenRepositorySystemUtils.newSession();
    // Any POM may name further repositories. None of them is ever asked.
    session.setIgnoreArtifactDescriptorRepositories(true);
    session.setOffline(access.offline() || settings.isOffline());
    session.setSystemProperties(System.getProperties());
    session.setCache(new DefaultRepositoryCache());
    session.setResolutionErrorPolicy(new SimpleResolutionErrorPolicy(true, false));
    session.setConfigProperty(ConfigurationProperties.CONNECT_TIMEOUT, CONNECT_MILLIS);
    session.setConfigProperty(ConfigurationProperties.REQUEST_TIMEOUT, READ_MILLIS);
    session.setWorkspaceReader(new Caches(local, access.gradleHome()));
    session.setLocalRepositoryManager(
        system.newLocalRepositoryManager(session, new LocalRepository(local.toFile())));
    route(session, settings);
    return session;
  }

  private static Settings settingsOf(Access access) {
    DefaultSettingsBuildingRequest request = new DefaultSettingsBuildingRequest();
    request.setUserSettingsFile(access.settings().toFile());
    request.setSystemProperties(System.getProperties());
    String installation = System.getenv("MAVEN_HOME");
    if (installation != null) {
      request.setGlobalSettingsFile(new File(installation, "conf/settings.xml"));
    }
    try {
      return new DefaultSettingsBuilderFactory()
          .newInstance()
          .build(request)
          .getEffectiveSettings();
    } catch (SettingsBuildingException e) {
      throw new ScanException(e.getProblems().get(0).getMessage());
    }
  }

  /** Applies the mirrors, the proxies and the passwords for both. */
  private static void route(DefaultRepositorySystemSession session, Settings settings) {
    DefaultMirrorSelector mirrors = new DefaultMirrorSelector();
    for (Mirror mirror : settings.getMirrors()) {
      mirrors.add(
          mirror.getId(),
          mirror.getUrl(),
          mirror.getLayout(),
          false,
          mirror.isBlocked(),
          mirror.getMirrorOf(),
          mirror.getMirrorOfLayouts());
    }
    session.setMirrorSelector(mirrors);

    String security = Access.mavenHome().resolve("settings-security.xml").toString();
    SettingsDecryptionResult plain =
        new DefaultSettingsDecrypter(
                new DefaultSecDispatcher(new DefaultPlexusCipher(), Map.of(), security))
            .decrypt(new DefaultSettingsDecryptionRequest(settings));
    DefaultAuthenticationSelector logins = new DefaultAuthenticationSelector();
    for (Server server : plain.getServers()) {
      logins.add(server.getId(), login(server.getUsername(), server.getPassword()).build());
    }
    session.setAuthenticationSelector(logins);

    DefaultProxySelector proxies = new DefaultProxySelector();
    for (var proxy : plain.getProxies()) {
      if (proxy.isActive()) {
        var login = login(proxy.getUsername(), proxy.getPassword()).build();
        proxies.add(
            new Proxy(proxy.getProtocol(), proxy.getHost(), proxy.getPort(), login),
            proxy.getNonProxyHosts());
      }
    }
    session.setProxySelector(proxies);
  }

  private static AuthenticationBuilder login(String user, String password) {
    return new AuthenticationBuilder().addUsername(user).addPassword(password);
  }
}
