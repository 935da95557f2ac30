package dev.tenure.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class CompiledClassesTest {
  @TempDir Path output;
  private long clock;
  private CompiledClasses earlier;

  @BeforeEach
  void compileTwoClasses() throws IOException {
    compile("Dock");
    compile("Fleet");
    write("Dock.tenure", "# class 1\nmethod scrap: frees\n");
    earlier = CompiledClasses.in(output);
  }

  @Test
  void theSameContractsForNewBytesChangeNothing() throws IOException {
    compile("Dock");
    write("Dock.tenure", "# class 2\nmethod scrap: frees\n");
    assertThat(mayBeStale()).isFalse();
  }

  @Test
  void aChangedContractMakesAnUntouchedClassStale() throws IOException {
    compile("Dock");
    write("Dock.tenure", "# class 2\nmethod scrap: keeps\n");
    assertThat(mayBeStale()).isTrue();
  }

  @Test
  void theFirstLenderMakesAnUntouchedClassStaleUntilThatIsCompiled() throws IOException {
    compile("Dock");
    write(CompiledClasses.LENDERS, "");
    assertThat(mayBeStale()).isTrue();

    compile("Fleet");
    assertThat(mayBeStale()).isFalse();
  }

  @Test
  void contractsGoWithTheirClassAndTheMarkOfALenderStays() throws IOException {
    write("Fleet.tenure", "");
    write(CompiledClasses.LENDERS, "");
    Files.delete(output.resolve("Dock.class"));

    CompiledClasses.deleteContractsWithoutClass(output);

    assertThat(output.resolve("Dock.tenure")).doesNotExist();
    assertThat(output.resolve("Fleet.tenure")).exists();
    assertThat(output.resolve(CompiledClasses.LENDERS)).exists();
  }

  private boolean mayBeStale() {
    return CompiledClasses.in(output).mayBeStaleSince(earlier);
  }

  private void compile(String name) throws IOException {
    ClassWriter type = new ClassWriter(0);
    type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
    Path file = Files.write(output.resolve(name + ".class"), type.toByteArray());
    clock += 10_000;
    Files.setLastModifiedTime(file, FileTime.fromMillis(clock));
  }

  private void write(String name, String text) throws IOException {
    Path file = output.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
