package dev.tenure.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Generates pools for {@code @Pooled} types and views for {@code @Struct} records.
 *
 * <p>A type that is rejected is tried again in each round, since what it lacks may yet be
 * generated. Errors wait for the last round: an earlier one would stop the compiler before it had
 * read the code generated for the good types.
 */
@AutoService(Processor.class)
public final class TenureProcessor extends AbstractProcessor {
  private final SourceFiles files = new SourceFiles();
  // A type with both annotations still gets one error.
  private final Set<String> reported = new HashSet<>();
  private List<Job> waiting = new ArrayList<>();

  /** Called by the compiler. */
  public TenureProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // The last five are only claimed, or -Xlint:processing would warn of them.
    return Set.of(
        Api.POOLED.canonicalName(),
        Api.STRUCT.canonicalName(),
        Api.INLINE.canonicalName(),
        Api.LENGTH.canonicalName(),
        "dev.tenure.engine.*",
        "dev.tenure.lifetime.*",
        "dev.tenure.pool.spi.*");
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  // Only Tenure's own annotations are claimed; unclaimed, they would fail -Xlint:all -Werror.
  @SuppressWarnings("DoNotClaimAnnotations")
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    files.noteSources(ElementFilter.typesIn(round.getRootElements()));
    List<Job> retries = waiting;
    waiting = new ArrayList<>();
    for (Job job : retries) {
      run(job, /* retry= */ true, round.processingOver());
    }
    for (TypeElement annotation : annotations) {
      ClassName name = ClassName.get(annotation);
      if (name.equals(Api.POOLED) || name.equals(Api.STRUCT)) {
        for (TypeElement type : ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))) {
          run(job(type, name), /* retry= */ false, round.processingOver());
        }
      }
    }

    return true;
  }

  private Job job(TypeElement type, ClassName annotation) {
    ModuleElement module = processingEnv.getElementUtils().getModuleOf(type);
    return new Job(
        module == null || module.isUnnamed() ? null : module.getQualifiedName().toString(),
        type.getQualifiedName().toString(),
        annotation.simpleName(),
        annotation.equals(Api.POOLED) ? new PoolGenerator(files) : new StructGenerator(files));
  }

  private void run(Job job, boolean retry, boolean lastRound) {
    TypeElement type = job.find(processingEnv.getElementUtils());
    if (type == null) {
      return; // The compiler has dropped the type, for an error of its own.
    }
    try {
      job.generator().generate(new Subject(type, job.annotation(), processingEnv, retry));
    } catch (Rejection rejection) {
      if (!lastRound) {
        waiting.add(job);
      } else if (!rejection.reportedByCompiler() && reported.add(job.type())) {
        processingEnv
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, rejection.getMessage(), rejection.element());
      }
    }
  }

  /** Holds names, because elements do not outlive their round. */
  private record Job(@Nullable String module, String type, String annotation, Generator generator) {
    @Nullable TypeElement find(Elements elements) {
      ModuleElement named = module == null ? null : elements.getModuleElement(module);
      return named == null ? elements.getTypeElement(type) : elements.getTypeElement(named, type);
    }
  }
}
