package dev.tenure.scan;

import static dev.tenure.scan.Folder.faulty;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
  @TempDir Path temp;
  private Folder game;

  @BeforeEach
  void makeFolder() throws IOException {
    game = new Folder(Files.createDirectory(temp.resolve("my game")));
  }

  private static final String MARKUP = "/* </code><script>alert('&')</script> \033[2J */";

  @Test
  void textHasTheFormOfTheCompiler() {
    Path file = game.write("Game.java", faulty("", "Game").replace("    return", "\treturn"));

    List<String> lines = game.scan().out().lines().toList();

    assertThat(lines.get(0)).startsWith(file + ":7: error: [UseAfterReclaim] 'block' is used");
    assertThat(lines.subList(1, 5))
        .containsExactly(
            "\treturn block.get(ValueLayout.JAVA_LONG, 0);",
            "\t       ^",
            "    borrowed at Game.java:5: arena.allocate(8)",
            "    reclaimed at Game.java:6: arena.close()");
  }

  @Test
  void onlyATerminalGetsColourAndProgress() {
    game.write("Game.java", faulty("", "Game").replace("0);", "0); " + MARKUP));

    Folder.Run piped = game.scan();
    Folder.Run watched = game.run(true, "--offline", game.path().toString());

    assertThat(piped.out() + piped.err()).doesNotContain("\033");
    assertThat(watched.out()).contains("\033[1;31merror").doesNotContain("\033[2J");
    assertThat(watched.err()).contains("Parsing").endsWith("\r\033[K");
  }

  @Test
  void aReportThatCannotBePrintedIsAFailure() {
    game.write("Game.java", "class Game {}");
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();

    int status =
        Command.run(new Terminal(closed, new PrintWriter(err), false), game.path().toString());

    assertThat(status).isEqualTo(2);
    assertThat(err.toString()).contains("cannot write the report");
  }

  @Test
  void sarifIsValidAndHasTheStepsAsACodeFlow() throws IOException {
    game.write("my src/Game.java", faulty("", "Game"));

    JsonNode log = sarif();

    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      var factory = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
      assertThat(factory.getSchema(schema).validate(log)).isEmpty();
    }
    JsonNode result = log.at("/runs/0/results/0");
    assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri").asText())
        .isEqualTo("my%20src/Game.java");
    assertThat(result.at("/locations/0/physicalLocation/region"))
        .hasToString("{\"startLine\":7,\"startColumn\":12,\"endLine\":7,\"endColumn\":17}");
    assertThat(log.at("/runs/0/tool/driver/rules/" + result.get("ruleIndex") + "/id").asText())
        .isEqualTo("UseAfterReclaim");
    JsonNode flow = result.at("/codeFlows/0/threadFlows/0/locations");
    assertThat(flow.findValuesAsText("startLine")).containsExactly("5", "6", "7");
    assertThat(flow.findValuesAsText("text")).startsWith("borrowed", "reclaimed");
  }

  @Test
  void aFingerprintSurvivesMovedCodeAndTellsFilesApart() throws IOException {
    game.write("one/Game.java", faulty("", "Game"));
    game.write("two/Game.java", faulty("", "Game"));
    List<String> before = sarif().findValuesAsText("primaryLocationLineHash");

    game.write("one/Game.java", "// A game.\n" + faulty("", "Game").replace(", 0", ",\n0"));

    assertThat(before).hasSize(2).doesNotHaveDuplicates();
    assertThat(sarif().findValuesAsText("primaryLocationLineHash")).isEqualTo(before);
  }

  @Test
  void htmlMarksTheStepsAndKeepsSourceAsText() throws IOException {
    game.write("<b>/Game.java", faulty("", "Game").replace("0);", "0); " + MARKUP));
    Path page = temp.resolve("reports/page.html");

    Folder.Run run = game.scan("--format", "html", "--output", page.toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains("1 finding: 1 UseAfterReclaim.");
    assertThat(Files.readString(page))
        .contains(
            "UseAfterReclaim <b>1</b>",
            "<mark class=\"step\">arena.allocate(8)</mark>",
            "<mark class=\"step\">arena.close()</mark>",
            "<mark class=\"fault\">block</mark>",
            "&lt;b&gt;/Game.java:7",
            "&lt;/code&gt;&lt;script&gt;alert('&amp;')")
        .containsOnlyOnce("<script>")
        .doesNotContain("src=", "href=");
  }

  private JsonNode sarif() throws IOException {
    return new ObjectMapper().readTree(game.scan("--format", "sarif").out());
  }
}
