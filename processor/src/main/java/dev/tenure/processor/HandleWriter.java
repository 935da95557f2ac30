package dev.tenure.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/** Writes the handle of a pooled type. It names no type of the user's, so it always compiles. */
final class HandleWriter {
  private HandleWriter() {}

  static TypeSpec write(Subject subject) {
    ClassName handle = subject.generated("Handle");
    return subject.finish(
        TypeSpec.recordBuilder(handle)
            .addJavadoc(
                "Names one pooled {@code $L} until it is freed, and is stale from then on.\n\n",
                subject.name().simpleName())
            .addJavadoc(
                "<p>A handle may be kept anywhere. Compare handles with {@code equals}.\n\n")
            .addJavadoc(
                "@param bits the generation in the high 32 bits, and the index plus one in the low"
                    + " 32\n")
            .addSuperinterface(Api.HANDLE)
            .recordConstructor(
                MethodSpec.constructorBuilder().addParameter(long.class, "bits").build())
            .addField(
                FieldSpec.builder(handle, "NULL", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                    .addJavadoc("The handle that is never valid.\n")
                    .initializer("new $T(0L)", handle)
                    .build())
            .addMethod(
                Code.override(ClassName.get(String.class), "toString")
                    .addStatement("return $S + $T.describe(bits)", handle.simpleName(), Api.VALUES)
                    .build()));
  }
}
