package dev.tenure.archunit.internal.garbage;

import dev.tenure.archunit.internal.program.ClassFiles;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** A class of which few methods will be followed, so that each one's code is read on demand. */
final class LibraryClass extends ClassNode {
  private final ClassReader reader;

  LibraryClass(byte[] file) {
    super(Opcodes.ASM9);
    reader = ClassFiles.readerOf(file);
    reader.accept(this, ClassReader.SKIP_CODE);
  }

  MethodNode withCode(MethodNode declared) {
    MethodNode whole = new MethodNode(declared.access, declared.name, declared.desc, null, null);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return name.equals(whole.name) && descriptor.equals(whole.desc) ? whole : null;
          }
        },
        ClassReader.SKIP_FRAMES);
    return whole;
  }
}
