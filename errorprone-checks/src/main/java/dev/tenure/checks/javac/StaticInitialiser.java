package dev.tenure.checks.javac;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * The code of a class file's static initialiser, with the constants that it refers to. JDK 17 has
 * no API for this, and a library would have to be added to every user's processor path.
 */
final class StaticInitialiser {
  /** A field or a method that the code names. */
  record Reference(String owner, String name, String descriptor) {}

  private static final int TEXT = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;

  /** How many bytes follow each tag in the constant pool. A text has its own length as well. */
  private static final int[] ENTRY_BYTES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private final ByteBuffer file;

  /** Where each constant starts, after its tag. */
  private final int[] constants;

  private ByteBuffer code = ByteBuffer.allocate(0);

  /** Reads a class file that javac has accepted. */
  StaticInitialiser(byte[] classFile) {
    file = ByteBuffer.wrap(classFile);
    skip(8); // The magic number and the version.
    constants = new int[file.getChar()];
    readConstants();
    skip(6); // The flags, the class and its superclass.
    skip(2 * file.getChar()); // Its interfaces.
    readMembers(); // Its fields.
    readMembers(); // Its methods.
  }

  /** The instructions, of which there are none if the class has no static initialiser. */
  ByteBuffer code() {
    return code;
  }

  int integer(int index) {
    return file.getInt(constants[index]);
  }

  Reference reference(int index) {
    int owner = constants[file.getChar(constants[index])];
    int member = constants[file.getChar(constants[index] + 2)];
    return new Reference(
        text(file.getChar(owner)), text(file.getChar(member)), text(file.getChar(member + 2)));
  }

  private void readConstants() {
    int index = 1;
    while (index < constants.length) {
      int tag = file.get();
      constants[index] = file.position();
      skip(ENTRY_BYTES[tag] + (tag == TEXT ? file.getChar(file.position()) : 0));
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
  }

  private void readMembers() {
    for (int members = file.getChar(); members > 0; members--) {
      skip(2); // The flags.
      boolean isInitialiser = text(file.getChar()).equals("<clinit>");
      skip(2); // The descriptor.
      for (int attributes = file.getChar(); attributes > 0; attributes--) {
        int name = file.getChar();
        int length = file.getInt();
        if (isInitialiser && text(name).equals("Code")) {
          code = file.slice(file.position() + 8, file.getInt(file.position() + 4));
        }
        skip(length);
      }
    }
  }

  private String text(int index) {
    int start = constants[index];
    return new String(file.array(), start + 2, file.getChar(start), StandardCharsets.UTF_8);
  }

  private void skip(int bytes) {
    file.position(file.position() + bytes);
  }
}
