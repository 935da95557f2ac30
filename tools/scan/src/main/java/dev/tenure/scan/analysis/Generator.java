package dev.tenure.scan.analysis;

import dev.tenure.processor.TenureProcessor;
import dev.tenure.scan.sources.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs Tenure's annotation processor, and no other. */
final class Generator {
  private Generator() {}

  /** The pools, handles and views that some sources ask for, written to an empty folder. */
  static List<JavaFileObject> generate(
      List<SourceFile> sources, StandardJavaFileManager files, Path folder) throws IOException {
    if (sources.stream().noneMatch(source -> source.outline().words().contains("tenure"))) {
      return List.of();
    }
    files.setLocationFromPaths(StandardLocation.SOURCE_OUTPUT, List.of(folder));
    JavaCompiler.CompilationTask task =
        ToolProvider.getSystemJavaCompiler()
            .getTask(
                Writer.nullWriter(),
                files,
                ignored -> {},
                List.of("-proc:only"),
                null,
                sources.stream().map(Input::new).toList());
    task.setProcessors(List.of(new TenureProcessor()));
    task.call();
    List<JavaFileObject> generated = new ArrayList<>();
    try (Stream<Path> all = Files.walk(folder)) {
      List<Path> written = all.filter(file -> file.toString().endsWith(".java")).sorted().toList();
      files.getJavaFileObjectsFromPaths(written).forEach(generated::add);
    }
    return generated;
  }
}
