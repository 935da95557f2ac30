package dev.tenure.scan.analysis;

import dev.tenure.scan.sources.Batch;
import dev.tenure.scan.sources.Batches;
import dev.tenure.scan.sources.ScanException;
import dev.tenure.scan.sources.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.codehaus.plexus.util.FileUtils;

/** Checks the sources of a project. */
public final class Analyser {
  private Analyser() {}

  public static Result run(List<SourceFile> sources, Request request, Consumer<String> progress) {
    Result result = new Result();
    try (StandardJavaFileManager files =
        ToolProvider.getSystemJavaCompiler()
            .getStandardFileManager(ignored -> {}, Locale.ROOT, StandardCharsets.UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, request.classPath());
      // With no source path, javac would compile sources that it finds in the jars.
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      // With no path for them, javac would start a plug-in that it finds in the jars.
      files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
      for (Batch batch : Batches.of(sources)) {
        // The processor and the checks write files, which must not land in the project.
        Path scratch = Files.createTempDirectory("tenure-scan");
        try {
          files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(scratch));
          new BatchCheck(request, result).run(batch, files, scratch, progress);
        } finally {
          FileUtils.deleteDirectory(scratch.toFile());
        }
      }
    } catch (IOException e) {
      throw new ScanException("cannot work in " + System.getProperty("java.io.tmpdir"), e);
    }
    result.issues.sort(
        Comparator.comparing((Issue issue) -> issue.place().file().name())
            .thenComparingInt(issue -> issue.place().caret()));
    return result;
  }
}
