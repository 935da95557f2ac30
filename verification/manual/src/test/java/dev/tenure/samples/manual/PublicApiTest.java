package dev.tenure.samples.manual;

import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import dev.tenure.lifetime.Fallible;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What must hold for every class that users can name. */
class PublicApiTest {
  @Test
  void noSignatureNamesAHiddenType() {
    assertThat(members())
        .isNotEmpty()
        .filteredOn(
            member -> member.getAllInvolvedRawTypes().stream().anyMatch(PublicApiTest::isHidden))
        .isEmpty();
  }

  @Test
  void everyMethodThatCanRefuseHasAnOrThrowTwin() {
    assertThat(members())
        .filteredOn(member -> member.isAnnotatedWith(Fallible.class))
        .isNotEmpty()
        .filteredOn(member -> member instanceof JavaMethod method && !hasTwin(method))
        .isEmpty();
  }

  private static boolean hasTwin(JavaMethod method) {
    return method.getOwner().getAllMethods().stream()
        .filter(twin -> twin.getName().equals(method.getName() + "OrThrow"))
        .anyMatch(twin -> twin.getRawParameterTypes().equals(method.getRawParameterTypes()));
  }

  private static List<JavaMember> members() {
    return Published.CLASSES.stream()
        .filter(type -> !isHidden(type))
        .flatMap(type -> type.getMembers().stream())
        .filter(member -> Stream.of(PUBLIC, PROTECTED).anyMatch(member.getModifiers()::contains))
        .toList();
  }

  private static boolean isHidden(JavaClass type) {
    String name = type.getPackageName();
    return name.startsWith("dev.tenure.")
        && ((name + ".").contains(".internal.")
            || name.startsWith("dev.tenure.checks.")
            || !type.getModifiers().contains(PUBLIC)
            || type.getEnclosingClass().filter(PublicApiTest::isHidden).isPresent());
  }
}
