package dev.tenure.scan.libraries;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A Maven repository on loopback that notes what it is asked for. */
final class Server implements AutoCloseable {
  final List<String> requests = new CopyOnWriteArrayList<>();
  private final Map<String, byte[]> files = new ConcurrentHashMap<>();
  private final Map<String, String> versions = new ConcurrentHashMap<>();
  private final HttpServer server;

  Server() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://localhost:" + server.getAddress().getPort();
  }

  /** Publishes {@code group:artifact:version}, with more elements for its POM. */
  void publish(String coordinate, String more) throws IOException {
    String[] parts = coordinate.split(":", -1);
    String path = "/%s/%s/%s/%2$s-%3$s".formatted(parts[0].replace('.', '/'), parts[1], parts[2]);
    String pom =
        "<project><modelVersion>4.0.0</modelVersion>"
            + elementsOf(coordinate)
            + more
            + "</project>";
    files.put(path + ".pom", pom.getBytes(UTF_8));
    files.put(path + ".jar", jar());
    String index = "/%s/%s/maven-metadata.xml".formatted(parts[0].replace('.', '/'), parts[1]);
    String all = versions.merge(index, "<version>" + parts[2] + "</version>", String::concat);
    String metadata =
        "<metadata><versioning><versions>" + all + "</versions></versioning></metadata>";
    files.put(index, metadata.getBytes(UTF_8));
  }

  static String elementsOf(String coordinate) {
    String[] parts = coordinate.split(":", -1);
    return "<groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version>"
        .formatted(parts[0], parts[1], parts[2]);
  }

  static byte[] jar() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("readme.txt"));
    }
    return bytes.toByteArray();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      requests.add(exchange.getRequestURI().getPath());
      byte[] file = files.get(exchange.getRequestURI().getPath());
      if (file == null) {
        exchange.sendResponseHeaders(404, -1);
      } else {
        exchange.sendResponseHeaders(200, file.length);
        exchange.getResponseBody().write(file);
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
