package dev.tenure.processor;

import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Generates the handle, the pool and the ref of a {@code @Pooled} type. */
final class PoolGenerator implements Generator {
  private static final int MAX_CAPACITY = 1 << 28;

  private final SourceFiles files;
  private boolean handleWritten;

  PoolGenerator(SourceFiles files) {
    this.files = files;
  }

  @Override
  public void generate(TypeElement type, ProcessingEnvironment environment) throws Rejection {
    Subject subject = new Subject(type, "Pooled", environment);
    // The handle comes first and needs nothing. So types that hold each other's handles resolve in
    // the next round, and a bad type causes no error in those that hold its handle.
    if (!handleWritten) {
      files.write(subject, HandleWriter.write(subject));
      handleWritten = true;
    }
    if (type.getKind() != ElementKind.RECORD) {
      throw subject.reject("is " + Declarations.kindOf(type) + ". Annotate a record.");
    }
    subject.checkNameable();
    int capacity = capacity(subject);
    Member root = new MemberReader(subject, MemberReader.Target.COLUMNS).read();
    files.write(
        subject,
        new RecordPoolWriter(subject, root).write(capacity),
        new RefWriter(subject, root).write());
  }

  private static int capacity(Subject subject) throws Rejection {
    Object value = Declarations.annotationValue(subject.element(), Api.POOLED, "capacity");
    if (!(value instanceof Integer capacity)) {
      throw Rejection.unresolved(subject.element());
    }
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw subject.reject(
          "has the capacity "
              + capacity
              + ". Give a positive capacity of at most "
              + MAX_CAPACITY
              + ".");
    }
    return capacity;
  }
}
