package dev.tenure.scan.report;

import com.google.gson.GsonBuilder;
import dev.tenure.checks.suite.Check;
import dev.tenure.scan.analysis.Issue;
import dev.tenure.scan.analysis.Place;
import dev.tenure.scan.sources.SourceFile;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Findings as SARIF 2.1.0. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final String ROOT = "%SRCROOT%";

  private final List<Check> rules;
  private final Map<SourceFile, Lines> lines = new HashMap<>();
  private final Map<String, Integer> occurrences = new HashMap<>();

  private SarifReport(List<Check> rules) {
    this.rules = rules;
  }

  public static String of(Scan scan) {
    Json log =
        new Json("$schema", SCHEMA)
            .and("version", "2.1.0")
            .and("runs", List.of(new SarifReport(List.copyOf(scan.checks())).run(scan)));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(log) + "\n";
  }

  private Json run(Scan scan) {
    Json driver =
        new Json("name", "Tenure")
            .and("version", Resources.version())
            .and("rules", rules.stream().map(SarifReport::rule).toList());
    Json summary = new Json("level", "note").and("message", message(Summary.of(scan, true)));
    Json invocation =
        new Json("executionSuccessful", true).and("toolExecutionNotifications", List.of(summary));
    String root = scan.project().folder().toAbsolutePath().normalize().toUri().toString();
    return new Json("tool", new Json("driver", driver))
        .and("invocations", List.of(invocation))
        .and("originalUriBaseIds", new Json(ROOT, new Json("uri", root)))
        .and("columnKind", "utf16CodeUnits")
        .and("results", scan.result().issues().stream().map(this::result).toList());
  }

  private static Json rule(Check check) {
    String description = Resources.descriptionOf(check);
    String firstSentence = description.replaceFirst("(?<=\\.) .*", "");
    return new Json("id", check.id())
        .and("name", check.id())
        .and("shortDescription", new Json("text", firstSentence))
        .and("fullDescription", new Json("text", description))
        .and("help", new Json("text", description).and("markdown", Resources.pageOf(check)))
        .and("defaultConfiguration", new Json("level", Words.severityOf(check)));
  }

  private Json result(Issue issue) {
    String fingerprint = fingerprintOf(issue);
    Json result =
        new Json("ruleId", issue.check().id())
            .and("ruleIndex", rules.indexOf(issue.check()))
            .and("level", Words.severityOf(issue.check()))
            .and("message", message(issue.message()))
            .and("locations", List.of(location(issue.place())))
            // GitHub reads only the second name.
            .and(
                "partialFingerprints",
                new Json("tenure/v1", fingerprint).and("primaryLocationLineHash", fingerprint));
    if (!issue.stops().isEmpty()) {
      List<Json> steps = new ArrayList<>();
      for (Issue.Stop stop : issue.path()) {
        steps.add(
            new Json("location", location(stop.place()).and("message", message(stop.label()))));
      }
      result.and(
          "codeFlows", List.of(new Json("threadFlows", List.of(new Json("locations", steps)))));
    }
    return result;
  }

  /** A hash of what names the finding in a baseline, and a number that tells repeats apart. */
  private String fingerprintOf(Issue issue) {
    String name = (issue.place().file().name() + "|" + issue.identity()).replaceAll("\\s", "");
    return HexFormat.of().formatHex(Digests.sha256(name), 0, 16)
        + ":"
        + occurrences.merge(name, 1, Integer::sum);
  }

  private Json location(Place place) {
    Lines source = lines.computeIfAbsent(place.file(), file -> new Lines(file.text()));
    String uri =
        URLEncoder.encode(place.file().name(), StandardCharsets.UTF_8)
            .replace("+", "%20")
            .replace("%2F", "/");
    // A region starts on the line that the text report names, which may be a later one of its tree.
    int start = source.lineAt(place.start()) == place.line() ? place.start() : place.caret();
    int end = Math.max(start, place.end());
    Json region =
        new Json("startLine", source.lineAt(start))
            .and("startColumn", source.columnAt(start))
            .and("endLine", source.lineAt(end))
            .and("endColumn", source.columnAt(end));
    Json file = new Json("uri", uri).and("uriBaseId", ROOT);
    return new Json("physicalLocation", new Json("artifactLocation", file).and("region", region));
  }

  /** In a message of SARIF, braces make a placeholder and {@code [a](b)} makes a link. */
  private static Json message(String text) {
    String plain = text.replace("{", "{{").replace("}", "}}");
    return new Json(
        "text", plain.contains("](") ? plain.replaceAll("[\\\\\\[\\]]", "\\\\$0") : plain);
  }

  /** An object that keeps its members in order. */
  private static final class Json extends LinkedHashMap<String, Object> {
    private static final long serialVersionUID = 1L;

    Json(String name, Object value) {
      put(name, value);
    }

    Json and(String name, Object value) {
      put(name, value);
      return this;
    }
  }
}
