import dev.tenure.pool.FramePool;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A frame pool's reset runs no clean-up, so every footstep leaks an open file. */
final class Footsteps {
  static final class Sound {
    private InputStream samples = InputStream.nullInputStream();

    void open(Path file) throws IOException {
      samples = Files.newInputStream(file);
    }

    void stop() throws IOException {
      samples.close();
    }
  }

  private final FramePool<Sound> sounds = new FramePool<>(32, Sound::new);

  void step(Path file) throws IOException {
    sounds.obtainOrThrow().open(file);
  }
}
