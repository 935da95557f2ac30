package dev.tenure.processor.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.pool.Inline;
import dev.tenure.pool.Pooled;
import dev.tenure.pool.SavablePool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

@SuppressWarnings("ArrayRecordComponent")
class SaveTest {
  enum Renumbered {
    FIRE,
    SMOKE,
    SPARK
  }

  enum Fewer {
    SPARK
  }

  @Pooled
  record Later(String name, double added, Renumbered kind, Vec3 position, List<String> notes) {}

  @Pooled
  record Reordered(String name, ParticleHandle parent, Renumbered kind, int life, Vec3 position) {}

  @Pooled
  record LongLife(long life) {}

  @Pooled
  record FlatLife(Vec3 life) {}

  @Pooled
  record FewerKinds(Fewer kind) {}

  @Pooled(capacity = 4)
  record All(
      boolean flag,
      byte small,
      short medium,
      char letter,
      long large,
      double precise,
      Particle.Kind kind,
      ParticleHandle target,
      String text,
      @Inline(2) Vec3[] path,
      @Inline Matrix4f world) {}

  @Property(seed = "1", tries = 100)
  void aLoadedPoolOfAnyCapacityGoesOnAsTheSavedOneWould(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    ParticlePool saved = new ParticlePool(30);
    List<ParticleHandle> issued = new ArrayList<>();
    play(saved, issued, random.nextLong());
    ParticlePool loaded = new ParticlePool(random.nextInt(60));
    play(loaded, new ArrayList<>(), random.nextLong());

    load(loaded, bytesOf(saved));
    assertThat(loaded.checksum()).isEqualTo(saved.checksum());
    assertThat(issued).allMatch(handle -> loaded.isValid(handle) == saved.isValid(handle));
    saved.ensureCapacity(100);
    loaded.ensureCapacity(100);
    play(saved, new ArrayList<>(issued), seed);
    play(loaded, new ArrayList<>(issued), seed);
    assertThat(loaded.saveSlots()).isEqualTo(saved.saveSlots());
    assertThat(loaded).extracting(ParticleRef::toRecord).isEqualTo(records(saved));
  }

  @Test
  void theSampleOfVersion1OpensAndIsStillWhatIsWritten() throws IOException {
    byte[] sample;
    try (InputStream in = SaveTest.class.getResourceAsStream("/saved-pool-1.bin")) {
      sample = in.readAllBytes();
    }
    SaveTestAllPool expected = sample();
    SaveTestAllPool loaded = new SaveTestAllPool();
    load(loaded, sample);
    assertThat(loaded.at(0).toRecord())
        .usingRecursiveComparison()
        .isEqualTo(expected.at(0).toRecord());
    assertThat(loaded.saveSlots()).isEqualTo(expected.saveSlots());
    assertThat(loaded.checksum()).isEqualTo(5868884784148033519L);
    assertThat(bytesOf(expected)).isEqualTo(sample);
  }

  @Test
  void savesMayFollowEachOtherAndBeLargerThanThePoolThatReadsThem() throws IOException {
    ParticlePool large = new ParticlePool(20_000);
    for (int life = 0; life < 20_000; life++) {
      large.allocateOrThrow(Particle.of(life));
    }
    large.at(0).setName("é".repeat(2_000_000));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    large.writeTo(out);
    new ParticlePool().writeTo(out);
    out.writeInt(42);

    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    ParticlePool loaded = new ParticlePool(1);
    loaded.readFrom(in);
    assertThat(records(loaded)).isEqualTo(records(large));
    loaded.readFrom(in);
    assertThat(loaded).isEmpty();
    assertThat(in.readInt()).isEqualTo(42);
  }

  @Test
  void componentsAndConstantsMayBeAddedRemovedAndReordered() throws IOException {
    SaveTestLaterPool later = new SaveTestLaterPool();
    later.allocateOrThrow(new Later("old", 5, Renumbered.FIRE, new Vec3(0, 0, 0), List.of()));
    load(later, bytesOf(onlyParticle(1)));
    assertThat(later.at(0).toRecord())
        .isEqualTo(new Later("p1", 0, Renumbered.SMOKE, new Vec3(1, -1, 0.5f), null));

    SaveTestReorderedPool reordered = new SaveTestReorderedPool();
    load(reordered, bytesOf(onlyParticle(1)));
    assertThat(reordered.checksum()).isEqualTo(onlyParticle(1).checksum());
    SaveTestFewerKindsPool fewer = new SaveTestFewerKindsPool();
    load(fewer, bytesOf(onlyParticle(0)));
    assertThat(fewer.at(0).kind()).isEqualTo(Fewer.SPARK);
  }

  @Test
  void aChangedTypeOrALostConstantIsNamed() throws IOException {
    byte[] bytes = bytesOf(onlyParticle(1));
    assertThatIOException()
        .isThrownBy(() -> load(new SaveTestLongLifePool(), bytes))
        .withMessageEndingWith("the save has 'life' as int, and the pool has 'life' as long");
    assertThatIOException()
        .isThrownBy(() -> load(new SaveTestFlatLifePool(), bytes))
        .withMessageContaining("'life' as int");
    assertThatIOException()
        .isThrownBy(() -> load(new SaveTestFewerKindsPool(), bytes))
        .withMessageContaining("SMOKE in 'kind'");
  }

  @Test
  void aComponentThatCannotBeSavedIsNamedBeforeTheFirstByte() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    assertThatThrownBy(() -> new SaveTestLaterPool().writeTo(new DataOutputStream(bytes)))
        .isInstanceOf(UnsupportedOperationException.class)
        .hasMessageStartingWith("'notes' cannot be saved");
    assertThat(bytes.size()).isZero();
  }

  @Test
  void everyCutAndEveryDamagedByteIsRefusedWithNothingChanged() throws IOException {
    byte[] bytes = bytesOf(onlyParticle(1));
    ParticlePool pool = onlyParticle(7);
    ParticleRef ref = pool.at(0);
    for (int at = 0; at < bytes.length; at++) {
      byte[] cut = Arrays.copyOf(bytes, at);
      assertThatIOException().isThrownBy(() -> load(pool, cut)).withMessageContaining("cut short");
      byte[] damaged = bytes.clone();
      damaged[at] ^= (byte) (1 << (at % 8));
      assertThatIOException().isThrownBy(() -> load(pool, damaged));
    }
    assertThat(ref.toRecord()).isEqualTo(Particle.of(7));
    assertThat(bytesOf(pool)).isEqualTo(bytesOf(onlyParticle(7)));
  }

  @Test
  void aWrongNumberUnderARightChecksumIsRefusedOrGivesASoundPool() throws IOException {
    byte[] bytes = bytesOf(onlyParticle(1));
    int refused = 0;
    for (int at = 8; at < bytes.length - 8; at += 2) {
      for (int number : new int[] {-2, 0, 3, Integer.MAX_VALUE - 20}) {
        ByteBuffer forged = ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
        forged.putInt(at, number);
        seal(forged, 0, 12);
        seal(forged, 16, bytes.length - 4);
        ParticlePool pool = onlyParticle(7);
        try {
          load(pool, forged.array());
          assertThat(records(pool)).hasSize(1);
        } catch (IOException e) {
          refused++;
          assertThat(pool.checksum()).isEqualTo(onlyParticle(7).checksum());
        }
        assertThat(pool.capacity()).isEqualTo(8);
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void theChecksumSeesEachValueAndMarkButNotWhichNaNItIs() {
    ParticlePool pool = onlyParticle(1);
    ParticleRef particle = pool.at(0);
    List<Long> sums = new ArrayList<>(List.of(pool.checksum()));
    for (Runnable change :
        List.<Runnable>of(
            () -> particle.setLife(2),
            () -> particle.setKind(Particle.Kind.SPARK),
            () -> particle.setParentBits(1),
            () -> particle.setName(""),
            () -> particle.setName(null),
            () -> pool.freeLater(particle.toHandle()),
            () -> pool.free(pool.allocateOrThrow()),
            () -> particle.setPositionX(Float.NaN))) {
      change.run();
      sums.add(pool.checksum());
    }
    assertThat(sums).doesNotHaveDuplicates();
    particle.setPositionX(Float.intBitsToFloat(0xFFC0_0001));
    assertThat(sums).endsWith(pool.checksum());
  }

  static SaveTestAllPool sample() {
    SaveTestAllPool pool = new SaveTestAllPool();
    SaveTestAllHandle first = pool.allocateOrThrow();
    pool.freeLater(pool.allocateOrThrow());
    pool.allocateOrThrow(
        new All(
            true,
            (byte) -1,
            (short) -2,
            'ß',
            Long.MIN_VALUE,
            -0.0,
            Particle.Kind.SMOKE,
            new ParticleHandle(0x1_0000_0001L),
            "half a pair: \ud83d",
            new Vec3[] {new Vec3(1, 2, 3), new Vec3(4, 5, 6)},
            new Matrix4f().translation(7, 8, 9)));
    pool.free(first);
    return pool;
  }

  private static void play(ParticlePool pool, List<ParticleHandle> issued, long seed) {
    Random random = new Random(seed);
    for (int steps = random.nextInt(40); steps > 0; steps--) {
      ParticleHandle known =
          issued.isEmpty() ? ParticleHandle.NULL : issued.get(random.nextInt(issued.size()));
      switch (random.nextInt(10)) {
        case 0, 1 -> pool.free(known);
        case 2 -> pool.freeLater(known);
        case 3 -> pool.allocateAt(known, Particle.of(steps));
        case 4 -> pool.flushFrees();
        case 5 -> pool.sort(Comparator.comparingInt(ParticleRef::life));
        default -> issued.add(pool.allocate(Particle.of(random.nextInt(99))));
      }
    }
  }

  private static void seal(ByteBuffer save, int from, int to) {
    CRC32 crc = new CRC32();
    crc.update(save.slice(from, to - from));
    save.putInt(to, (int) crc.getValue());
  }

  private static ParticlePool onlyParticle(int life) {
    ParticlePool pool = new ParticlePool();
    pool.allocateOrThrow(Particle.of(life));
    return pool;
  }

  private static List<Particle> records(ParticlePool pool) {
    List<Particle> records = new ArrayList<>();
    pool.forEach(particle -> records.add(particle.toRecord()));
    return records;
  }

  static byte[] bytesOf(SavablePool pool) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    pool.writeTo(new DataOutputStream(bytes));
    return bytes.toByteArray();
  }

  private static void load(SavablePool pool, byte[] bytes) throws IOException {
    pool.readFrom(new DataInputStream(new ByteArrayInputStream(bytes)));
  }
}
