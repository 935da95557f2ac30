package dev.tenure.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.Collection;
import javax.lang.model.element.Modifier;

/** The phrases that every writer uses. */
final class Code {
  private Code() {}

  /** A public method. The Javadoc is a JavaPoet format, so users' names go in the arguments. */
  static MethodSpec.Builder method(
      TypeName result, String name, String javadoc, Object... arguments) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc(javadoc + "\n", arguments)
        .addModifiers(Modifier.PUBLIC)
        .returns(result);
  }

  /** A public method that inherits its Javadoc. */
  static MethodSpec.Builder override(TypeName result, String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(result);
  }

  /** A parameter whose argument the result borrows from. */
  static ParameterSpec lending(TypeName type, String name) {
    return ParameterSpec.builder(type, name).addAnnotation(Api.LENDS).build();
  }

  /** An {@code if} around one statement. */
  static CodeBlock when(String condition, String statement, Object... arguments) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", condition)
        .addStatement(statement, arguments)
        .endControlFlow()
        .build();
  }

  static AnnotationSpec suppressWarnings(Collection<String> warnings) {
    return AnnotationSpec.builder(SuppressWarnings.class)
        .addMember("value", strings(warnings))
        .build();
  }

  /** The value of an annotation's string array. */
  static CodeBlock strings(Collection<String> values) {
    CodeBlock list =
        values.stream().map(value -> CodeBlock.of("$S", value)).collect(CodeBlock.joining(",$W"));
    return values.size() == 1 ? list : CodeBlock.of("{$L}", list);
  }
}
