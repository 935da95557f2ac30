package dev.tenure.processor;

import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Generates the view and the array of a {@code @Struct} record. */
final class StructGenerator implements Generator {
  private static final int FIRST_RELEASE_WITH_SEGMENTS = 22;

  private final SourceFiles files;

  StructGenerator(SourceFiles files) {
    this.files = files;
  }

  @Override
  public void generate(Subject subject) throws Rejection {
    TypeElement type = subject.element();
    if (type.getKind() != ElementKind.RECORD) {
      throw subject.reject("is " + Declarations.kindOf(type) + ". Make it a record.");
    }
    // Looking for MemorySegment would not do: release 21 has it as a preview.
    int release = release(subject.environment().getSourceVersion());
    if (release < FIRST_RELEASE_WITH_SEGMENTS) {
      throw subject.reject(
          "needs Java 22 or later for java.lang.foreign, but the source level is "
              + release
              + ". Raise the level, or use @Pooled, which works from Java 17.");
    }
    subject.checkNameable();
    Member root = new MemberReader(subject, MemberReader.Target.STRUCT).read();
    Placement layout = place(subject, root);
    files.write(
        subject,
        new ViewWriter(subject, root, layout).write(),
        new ArrayWriter(subject, root, layout).write());
  }

  private static Placement place(Subject subject, Member root) throws Rejection {
    Packing packing = packingOf(subject);
    String size;
    try {
      Placement layout = new Placement(root, packing);
      if (layout.bytes() <= Integer.MAX_VALUE) {
        return layout;
      }
      size = String.valueOf(layout.bytes());
    } catch (ArithmeticException e) {
      size = "2^63 or more";
    }
    throw subject.reject("takes " + size + " bytes. Shorten its arrays to stay below 2 GiB.");
  }

  private static Packing packingOf(Subject subject) throws Rejection {
    Object layout = Declarations.annotationValue(subject.element(), Api.STRUCT, "layout");
    if (!(layout instanceof VariableElement constant)) {
      throw Rejection.unresolved(subject.element());
    }
    return Packing.valueOf(constant.getSimpleName().toString());
  }

  private static int release(SourceVersion version) {
    return Integer.parseInt(version.name().substring("RELEASE_".length()));
  }
}
