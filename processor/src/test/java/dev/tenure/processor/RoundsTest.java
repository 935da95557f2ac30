package dev.tenure.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

class RoundsTest {
  @Test
  void typesMayHoldTheirOwnAndEachOthersHandles() {
    Build.run(
        """
        var ships = new sea.ShipPool();
        var ports = new land.PortPool();
        var ship = ships.get(ships.allocateOrThrow());
        var port = ports.get(ports.allocateOrThrow());
        ship.setEscort(ship.toHandle());
        ship.setRoute(new sea.Route(port.toHandle(), null));
        ship.setOldPorts(java.util.List.of(port.toHandle()));
        port.setDocked(ship.toHandle());

        assertThat(ships.get(ports.get(ship.routeFrom()).docked()).escort()).isEqualTo(ship.toHandle());
        assertThat(ship.routeTo()).isEqualTo(land.PortHandle.NULL);
        assertThat(port.fleet()).isNull();
        """,
        "package sea; @Pooled public record Ship(ShipHandle escort, Route route,"
            + " java.util.List<land.PortHandle> oldPorts) {}",
        "package sea; import land.*; public record Route(PortHandle from, PortHandle to) {}",
        "package land; import sea.ShipHandle; @Pooled public record Port(ShipHandle docked,"
            + " sea.ShipPool fleet) {}");
  }

  @Test
  void typesConstantsAndSupertypesMayComeFromAnotherProcessorsLaterRounds() {
    Compiler compiler =
        Compiler.javac()
            .withProcessors(
                new OneEachRound(
                    "Filler", "class Filler {}",
                    "Late", "record Late(int x, int y) {}",
                    "Limits", "class Limits { static final int MAX = 7; }",
                    "Base",
                        "class Base implements dev.tenure.pool.Resettable { int n; public void"
                            + " reset() { n++; } }",
                    "Last", "@dev.tenure.pool.Pooled record Last(EarlyHandle early) {}"),
                new TenureProcessor());
    Build.run(
        compiler,
        """
        var pool = new EarlyPool();
        var early = pool.get(pool.allocateOrThrow(new Early(new Late(1, 2), new LastPool().allocate())));
        assertThat(early.lateY()).isEqualTo(2);
        assertThat(early.last().index()).isZero();

        var derived = new DerivedPool();
        Derived instance = derived.get(derived.allocateOrThrow());
        derived.clear();
        assertThat(instance.n).isEqualTo(1);
        assertThat(derived.capacity()).isEqualTo(7);
        """,
        "@Pooled record Early(Late late, LastHandle last) {}",
        "@Pooled(capacity = Limits.MAX) class Derived extends Base {}");
  }

  @Test
  void aTypeThatNeverAppearsGivesOnlyTheCompilersError() {
    Compilation compilation =
        Build.compile("@Pooled record Lost(Missing missing, LostHandle next) {}");
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("Missing");
  }

  @Test
  void mixingUpHandlesIsATypeError() {
    Compilation compilation =
        Build.compile(
            "@Pooled record Cat() {}",
            "@Pooled record Dog() {}",
            "class Mix { boolean mix(CatPool cats, DogHandle dog) { return cats.free(dog); } }");
    assertThat(compilation).hadErrorContaining("DogHandle cannot be converted");
  }

  @SupportedAnnotationTypes("*")
  private static final class OneEachRound extends AbstractProcessor {
    private final Deque<String> namesAndSources;

    OneEachRound(String... namesAndSources) {
      this.namesAndSources = new ArrayDeque<>(List.of(namesAndSources));
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!namesAndSources.isEmpty()) {
        try (Writer writer =
            processingEnv.getFiler().createSourceFile(namesAndSources.pop()).openWriter()) {
          writer.write(namesAndSources.pop());
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}
