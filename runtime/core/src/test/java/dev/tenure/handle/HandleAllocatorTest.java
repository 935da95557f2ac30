package dev.tenure.handle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenure.lifetime.ExhaustedException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HandleAllocatorTest {
  private final HandleAllocator allocator = new HandleAllocator(3);
  private final Logger logger = Logger.getLogger(HandleAllocator.class.getName());
  private final List<String> warnings = new ArrayList<>();

  @BeforeEach
  void captureWarnings() {
    logger.setFilter(record -> !warnings.add(record.getMessage()));
  }

  @AfterEach
  void releaseWarnings() {
    logger.setFilter(null);
  }

  @Test
  void theBitsOfAHandleNeverChange() {
    VersionedHandle handle = new VersionedHandle(0x0000_0005_0000_0008L);
    assertThat(handle)
        .isEqualTo(VersionedHandle.of(7, 5))
        .hasToString("VersionedHandle[index=7, generation=5]");
    assertThat(handle.index()).isEqualTo(7);
    assertThat(handle.generation()).isEqualTo(5);
    assertThat(new VersionedHandle(0).isNull()).isTrue();
    assertThat(VersionedHandle.of(0, 0).isNull()).isFalse();
  }

  @Test
  void slotsAreFilledInOrderAndReusedLastInFirstOut() {
    List<VersionedHandle> first =
        List.of(allocator.allocate(), allocator.allocate(), allocator.allocate());
    assertThat(first).extracting(Handle::index).containsExactly(0, 1, 2);
    allocator.free(first.get(0));
    allocator.free(first.get(2));
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(2, 3));
    assertThat(allocator.allocate()).isEqualTo(VersionedHandle.of(0, 3));
  }

  @Test
  void zeroedAndForgedHandlesAreNeverValid() {
    allocator.allocate();
    allocator.free(allocator.allocate());
    for (VersionedHandle handle :
        new VersionedHandle[] {
          null,
          new VersionedHandle(0),
          new VersionedHandle(-1),
          VersionedHandle.of(1, 2),
          VersionedHandle.of(2, 0),
          VersionedHandle.of(3, 1)
        }) {
      assertThat(allocator.isValid(handle)).isFalse();
      assertThat(allocator.free(handle)).isFalse();
    }
    assertThat(allocator.activeCount()).isEqualTo(1);
  }

  @Test
  void aDoubleFreeIsLoggedAndIssuesNoSlotTwice() {
    VersionedHandle handle = allocator.allocate();
    assertThat(allocator.free(handle)).isTrue();
    assertThat(allocator.free(handle)).isFalse();
    assertThat(allocator.allocate().index()).isNotEqualTo(allocator.allocate().index());
    assertThat(warnings).singleElement().asString().contains("index=0, generation=1");
  }

  @Test
  void aFullAllocatorWarnsOnce() {
    for (int i = 0; i < 100; i++) {
      assertThat(allocator.allocate().isNull()).isEqualTo(i >= 3);
    }
    assertThat(warnings).containsExactly("HandleAllocator is full: 3 of 3 slots are in use");
    assertThatThrownBy(allocator::allocateOrThrow)
        .isInstanceOf(ExhaustedException.class)
        .hasMessageContaining("3 of 3");
  }

  @Test
  void badArgumentsAreQuoted() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new HandleAllocator(-4))
        .withMessageContaining("-4");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new HandleAllocator(Integer.MAX_VALUE))
        .withMessageContaining("2147483647");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> VersionedHandle.of(-1, 1))
        .withMessageContaining("-1");
    assertThat(new HandleAllocator(0).allocate()).isSameAs(VersionedHandle.NULL);
  }
}
