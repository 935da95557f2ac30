package dev.tenure.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.lang.model.element.Element;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class GeneratedSourceTest {
  private static final String UNIT =
      "@Pooled public record Unit(Vec position, int id, Thread.State state, OrcHandle foe) { public"
          + " record Vec(float x, float y) {} }";
  private static final String ORC = "@Pooled public class Orc {}";

  @Test
  void itIsTheSameWhateverTheOrderOfFilesOrTheLocale() {
    Map<String, String> first = sourcesOf(Build.compile(UNIT, ORC));
    Locale locale = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(sourcesOf(Build.compile(ORC, UNIT))).isEqualTo(first).hasSize(5);
    } finally {
      Locale.setDefault(locale);
    }
  }

  @Test
  void theEngineAnnotationsGiveNoLintWarning() {
    Compilation compilation =
        Build.compile(
            "@dev.tenure.engine.InPhase(dev.tenure.engine.Phase.AI) public class Think {}", ORC);
    assertThat(compilation.diagnostics()).isEmpty();
  }

  @Test
  void everyPublicDeclarationHasJavadocOrInheritsIt() {
    Compilation compilation =
        Build.javac()
            .withOptions("-Xdoclint:all/public")
            .compile(
                Build.sources(
                    UNIT,
                    ORC,
                    "@Struct public record Draw(Unit unit, org.joml.Vector2f uv, @Length(2) int[]"
                        + " ids) {}"));
    assertThat(compilation.warnings())
        .filteredOn(warning -> warning.getMessage(Locale.ROOT).equals("no comment"))
        .extracting(warning -> warning.getSource().getName())
        .as("only the test's own sources lack comments")
        .containsOnly("Unit.java", "Orc.java", "Draw.java");
  }

  @Test
  void lifetimesAndColumnsAreDeclaredForTheChecksAndTheRules() {
    Compilation compilation = Build.compile(UNIT, ORC);
    assertThat(Build.generated(compilation, "UnitPool"))
        .contains("@Lender(Lender.Kind.RECURRING)")
        .doesNotContain("ColumnAccess");
    assertThat(Build.generated(compilation, "OrcPool")).contains("@Lender(Lender.Kind.SCOPED)");
    String ref = Build.generated(compilation, "UnitRef").replaceAll("\\s+", " ");
    assertThat(
            Pattern.compile("type = Unit.class, ([^)]*) \\) public \\S+ (\\w+)")
                .matcher(ref)
                .results()
                .map(match -> match.group(2) + " " + match.group(1).replace("\"", "")))
        .contains(
            "position reads = {position.x, position.y}",
            "setPositionX writes = position.x",
            "id reads = id",
            "toRecord reads = {position.x, position.y, id, state, foe}",
            "copyFrom writes = {position.x, position.y, id, state, foe}");
  }

  @Test
  void eachFileComesFromExactlyOneTypeAsGradleRequires() throws Exception {
    List<String> origins = new ArrayList<>();
    assertThat(
            Compiler.javac()
                .withProcessors(watchingFiler(origins))
                .compile(Build.sources(UNIT, ORC))
                .errors())
        .isEmpty();
    assertThat(origins)
        .containsExactlyInAnyOrder(
            "UnitHandle [Unit]",
            "UnitPool [Unit]",
            "UnitRef [Unit]",
            "OrcHandle [Orc]",
            "OrcPool [Orc]");
    assertThat(
            TenureProcessor.class.getResourceAsStream(
                "/META-INF/gradle/incremental.annotation.processors"))
        .hasContent(TenureProcessor.class.getName() + ",isolating");
  }

  private static Processor watchingFiler(List<String> origins) {
    Processor processor = new TenureProcessor();
    return proxy(
        Processor.class,
        (self, method, arguments) ->
            method.getName().equals("init")
                ? method.invoke(
                    processor, watchingFiler((ProcessingEnvironment) arguments[0], origins))
                : method.invoke(processor, arguments));
  }

  private static ProcessingEnvironment watchingFiler(
      ProcessingEnvironment real, List<String> origins) {
    Filer filer =
        proxy(
            Filer.class,
            (self, method, arguments) -> {
              origins.add(arguments[0] + " " + List.of((Element[]) arguments[1]));
              return method.invoke(real.getFiler(), arguments);
            });
    return proxy(
        ProcessingEnvironment.class,
        (self, method, arguments) ->
            method.getName().equals("getFiler") ? filer : method.invoke(real, arguments));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            GeneratedSourceTest.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static Map<String, String> sourcesOf(Compilation compilation) {
    return compilation.generatedSourceFiles().stream()
        .collect(toMap(JavaFileObject::getName, file -> new String(Build.bytesOf(file), UTF_8)));
  }
}
