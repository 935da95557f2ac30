import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.tenure.archunit.EngineArchitecture;

/** ArchUnit needs no test framework: a broken rule throws an AssertionError. */
public final class ArchitectureTest {
  private ArchitectureTest() {}

  public static void main(String[] args) {
    EngineArchitecture engine = EngineArchitecture.builder().entryPoints("duel.Main").build();
    engine.allRules().check(new ClassFileImporter().importPackages("duel"));
    System.out.println("The architecture holds");
  }
}
