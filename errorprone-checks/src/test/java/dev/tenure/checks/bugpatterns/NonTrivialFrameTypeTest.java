package dev.tenure.checks.bugpatterns;

import dev.tenure.checks.testing.Cases;
import dev.tenure.checks.testing.Javac;
import dev.tenure.checks.testing.Result;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class NonTrivialFrameTypeTest {
  @TestFactory
  Stream<DynamicTest> forms() {
    return Cases.withTenure()
        .add(
            "each kind of clean-up",
            """
            class Game {
              static class Audio implements Subsystem {}
              static class Native { @SuppressWarnings("removal") @Override protected void finalize() { System.gc(); } }
              static class Child extends Native {}
              FramePool<StringWriter> writers; // BUG: NonTrivialFrameType
              FramePool<com.badlogic.gdx.graphics.Texture> textures; // BUG: NonTrivialFrameType
              FramePool<Audio> audio; // BUG: NonTrivialFrameType
              FramePool<Child> children; // BUG: NonTrivialFrameType
              FramePool<StringBuilder> text;
              FramePool<float[]> arrays;
              FramePool<org.joml.Vector3f> vectors;
              FramePool<Phase> phases;
              FramePool<?> any;
            }
            """)
        .saying(
            "it is AutoCloseable", "it is Disposable", "it is a subsystem", "it has a finalizer")
        .add(
            "inferred",
            """
            class Game {
              static <@Trivial T> T scratch(Supplier<T> maker) { return maker.get(); }
              static <T> FramePool<T> pool(Supplier<T> maker) { return new FramePool<>(4, maker); }
              void run() {
                var writers = new FramePool<>(4, StringWriter::new); // BUG: NonTrivialFrameType
                var builders = new FramePool<>(4, StringBuilder::new);
                scratch(CharArrayWriter::new); // BUG: NonTrivialFrameType
                scratch(StringBuilder::new);
                pool(ByteArrayOutputStream::new).reset(); // BUG: NonTrivialFrameType
                pool(StringBuilder::new).reset();
              }
            }
            """)
        .add(
            "one finding for one pool",
            """
            class Game {
              FramePool<StringWriter> get() { return pool; }
              private final FramePool<StringWriter> pool; // BUG: NonTrivialFrameType
              Game() { pool = new FramePool<>(4, StringWriter::new); }
              void fill(FramePool<StringWriter> other) {
                FramePool<StringWriter> same = pool;
                FramePool<StringWriter> second = // BUG: NonTrivialFrameType
                    new FramePool<StringWriter>(4, StringWriter::new);
              }
              record Frame(FramePool<Reader> readers) {} // BUG: NonTrivialFrameType
            }
            """)
        .add(
            "passed on by a generic class",
            """
            class Game {
              static class Scratch<A, B> { FramePool<B> pool; A label; }
              static class Own<@Trivial T> {}
              static class Writers extends Own<StringWriter> {} // BUG: NonTrivialFrameType
              static class Closing<T extends Closeable> { FramePool<T> pool; } // BUG: NonTrivialFrameType
              Scratch<String, Reader> bad; // BUG: NonTrivialFrameType
              Scratch<Reader, String> good;
              List<FramePool<Writer>> nested; // BUG: NonTrivialFrameType
            }
            """)
        .add(
            "owners",
            """
            import com.badlogic.gdx.graphics.Texture;
            class Game {
              static class Creates { Object out = new StringWriter(); }
              static class Late { Writer out; void start() { Writer made = new StringWriter(); out = made; } }
              static class Closes { Texture texture; void drop() { texture.dispose(); } }
              static class Deep extends Middle {}
              static class Middle { final Creates inner = new Creates(); }
              static class Fills { List<Writer> all = new ArrayList<>(); void add() { all.add(new StringWriter()); } }
              static class ClosesAll { List<Texture> all; void drop() { for (Texture t : all) t.dispose(); } }
              static class ClosesEach { List<Texture> all; void drop() { all.forEach(Texture::dispose); } }
              static class Helped { Writer out = make(); static Writer make() { return new StringWriter(); } }
              FramePool<Creates> a; // BUG: NonTrivialFrameType
              FramePool<Late> b; // BUG: NonTrivialFrameType
              FramePool<Closes> c; // BUG: NonTrivialFrameType
              FramePool<Deep> d; // BUG: NonTrivialFrameType
              FramePool<Fills> e; // BUG: NonTrivialFrameType
              FramePool<ClosesAll> f; // BUG: NonTrivialFrameType
              FramePool<ClosesEach> g; // BUG: NonTrivialFrameType
              FramePool<Helped> h; // BUG: NonTrivialFrameType
            }
            """)
        .saying("it owns Deep.inner.out, and StringWriter is AutoCloseable")
        .add(
            "types that merely point",
            """
            import com.badlogic.gdx.graphics.Texture;
            class Game {
              static Texture white;
              static Texture white() { return white; }
              static class Points { Texture texture; void set(Texture t) { texture = t; } }
              static class Looks { Texture texture = white(); EngineContext context = EngineContext.get(); }
              static class Lists { List<Texture> all = new ArrayList<>(); Texture[] slots = new Texture[4]; }
              static class Deep { final Points inner = new Points(); Deep next = null; }
              static class Shared { static final Writer LOG = new StringWriter(); }
              static class Local { String text() { Writer out = new StringWriter(); return out.toString(); } }
              record Draw(Texture texture) {}
              FramePool<Points> a;
              FramePool<Looks> b;
              FramePool<Lists> c;
              FramePool<Deep> d;
              FramePool<Shared> e;
              FramePool<Local> f;
              FramePool<Draw> g;
              FramePool<com.badlogic.gdx.graphics.g2d.Sprite> h;
            }
            """)
        .add(
            "an owner in another file, through a factory",
            """
            class Game {
              FramePool<Mesh> meshes; // BUG: NonTrivialFrameType
              FramePool<Constants> constants;
            }
            """,
            """
            class Mesh { final Arena arena = Arena.ofConfined(); }
            class Constants { final Arena arena = Arena.global(); }
            """)
        .add(
            "suppressed at the declaration",
            """
            class Game {
              @SuppressWarnings("NonTrivialFrameType") final FramePool<StringWriter> pool;
              Game() { pool = new FramePool<>(4, StringWriter::new); }
            }
            """)
        .tests();
  }

  @Test
  void theAnnotationIsReadFromClassFiles() {
    Result library =
        Javac.of(
                """
                public class Scratch<A, @dev.tenure.lifetime.Trivial B> {
                  public static <@dev.tenure.lifetime.Trivial T> void keep(T value) {}
                }
                """)
            .compile();
    Javac.of(
            """
            class Game {
              Scratch<String, java.io.Reader> bad; // BUG: NonTrivialFrameType
              Scratch<java.io.Reader, String> good;
              void run(java.io.Writer out) {
                Scratch.keep(out); // BUG: NonTrivialFrameType
                Scratch.keep("text");
              }
            }
            """)
        .classPath(library.output())
        .policy("byfile")
        .assertMarked();
  }
}
