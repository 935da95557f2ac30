package dev.tenure.checks.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenure.checks.contract.Contract;
import dev.tenure.checks.contract.Effect;
import dev.tenure.checks.contract.Term;
import dev.tenure.checks.contract.Verb;
import dev.tenure.checks.javac.MethodInfo;
import dev.tenure.checks.models.PublishedSources.Method;
import dev.tenure.checks.testing.Folders;
import dev.tenure.checks.testing.Javac;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

/** Holds the models of libGDX, jMonkeyEngine and JOML to what their sources show. */
@EnabledIf("runsOnTheNewestJdk")
class PublishedSourcesTest {
  private static final String HEADER =
      """
      tenure-model 1
      # Which arguments the library keeps, as inferred from its sources by PublishedSourcesTest.
      """;

  private static List<Method> methods = List.of();

  static boolean runsOnTheNewestJdk() {
    return Javac.MODERN;
  }

  @BeforeAll
  static void infer() throws IOException {
    methods = new PublishedSources().methods();
  }

  @AfterAll
  static void releaseTheCompiler() {
    methods = List.of();
  }

  private static List<Method> written() {
    List<Method> written = methods.stream().filter(m -> Keepers.isWritten(m.compiled())).toList();
    assertThat(written).hasSizeGreaterThan(4000);
    return written;
  }

  @Test
  void aWrittenEntryReturnsTheObjectThatTheBodyReturns() {
    List<String> disagreements = new ArrayList<>();
    for (Method method : written()) {
      Set<String> said = returned(method.compiled(), method.compiled().declared().contract());
      Set<String> found = returned(method.compiled(), method.inferred());
      boolean leavesOut = said.isEmpty() && alwaysReturnsAnOperand(method.inferred());
      // JOML hands many results through interfaces, where the inference loses them.
      boolean isUnknown =
          found.isEmpty() && method.compiled().owner().name().startsWith("org.joml");
      if (leavesOut || (!found.containsAll(said) && !isUnknown)) {
        disagreements.add(describe(method, said, found));
      }
    }
    assertThat(String.join("\n", disagreements)).isEmpty();
  }

  @Test
  void aWrittenEntryKeepsTheArgumentsThatTheBodyKeeps() {
    List<String> disagreements = new ArrayList<>();
    for (Method method : written()) {
      Set<String> said = stored(method.compiled().declared().contract());
      Set<String> found = new TreeSet<>();
      for (Effect effect : method.inferred().effects()) {
        if (Keepers.keepsALoan(method.compiled(), effect)) {
          found.add(effect.operand(0).toString());
        }
      }
      if (!said.containsAll(found) || !stored(method.inferred()).containsAll(inFields(method))) {
        disagreements.add(describe(method, said, found));
      }
    }
    assertThat(String.join("\n", disagreements)).isEmpty();
  }

  @Test
  void theInferredModelsAreUpToDate() {
    Keepers keepers = new Keepers(methods);
    List<Path> outdated = new ArrayList<>();
    InferredModels.FILES.forEach(
        (prefix, name) -> {
          String text = HEADER + keepers.model(prefix);
          Path shipped = Path.of("src/main/resources/dev/tenure/checks/models", name);
          if (!Folders.read(shipped).replace("\r\n", "\n").equals(text)) {
            outdated.add(Folders.write(Path.of("target", name).toAbsolutePath(), text));
          }
        });
    assertThat(outdated).as("new models, to be read and copied to src/main/resources").isEmpty();
  }

  /** The receiver and the arguments that a contract may return. */
  private static Set<String> returned(MethodInfo method, Contract contract) {
    Set<String> operands = new TreeSet<>();
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.RETURNS) {
        Term term = effect.operand(0);
        if (term.root() == Term.Root.LAST) {
          operands.add(Term.argument(method.parameters().size() - 1).toString());
        } else if (isOperand(term)) {
          operands.add(term.toString());
        }
      }
    }
    return operands;
  }

  private static boolean isOperand(Term term) {
    return term.equals(Term.THIS) || Keepers.isArgument(term);
  }

  private static boolean alwaysReturnsAnOperand(Contract contract) {
    return contract.effects().stream()
        .anyMatch(e -> e.verb() == Verb.RETURNS && e.isUnconditional() && isOperand(e.operand(0)));
  }

  private static Set<String> stored(Contract contract) {
    Set<String> arguments = new TreeSet<>();
    for (Effect effect : contract.effects()) {
      if (effect.verb() == Verb.STORES || effect.verb() == Verb.ADDS) {
        arguments.add(effect.operand(0).toString());
      }
    }
    return arguments;
  }

  /** What an entry says is kept in a real field. A hidden slot stands for a deeper structure. */
  private static Set<String> inFields(Method method) {
    List<Effect> effects =
        method.compiled().declared().contract().effects().stream()
            .filter(e -> e.verb() == Verb.STORES && Keepers.isArgument(e.operand(0)))
            .filter(e -> !e.operand(1).toString().contains("#"))
            .toList();
    return stored(new Contract(effects));
  }

  private static String describe(Method method, Set<String> said, Set<String> found) {
    MethodInfo compiled = method.compiled();
    return "%s.%s%s: the model says %s, the body %s"
        .formatted(compiled.owner(), compiled.name(), compiled.parameters(), said, found);
  }
}
