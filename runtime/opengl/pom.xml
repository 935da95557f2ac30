<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tenure-opengl</artifactId>
  <name>Tenure OpenGL</name>
  <description>The OpenGL backend of Tenure's RHI, on LWJGL.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <!-- The export keeps LWJGL off sun.misc.Unsafe, which prints a warning. -->
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED</test.jvm.flags>
    <!-- What libGDX 1.14.2 brings. -->
    <lwjgl.oldest.version>3.3.3</lwjgl.oldest.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-memory</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <!-- The backend calls EGL by address. This is here for games that count on getting it from us. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-egl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opengl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <expected.lwjgl>${lwjgl.version}</expected.lwjgl>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- The class path of a libGDX game: its older LWJGL wins, except for lwjgl-egl. -->
          <execution>
            <id>oldest-lwjgl</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>oldest</reportNameSuffix>
              <argLine>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow</argLine>
              <systemPropertyVariables>
                <expected.lwjgl>${lwjgl.oldest.version}</expected.lwjgl>
              </systemPropertyVariables>
              <classpathDependencyExcludes>org.lwjgl:lwjgl,org.lwjgl:lwjgl-opengl</classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-opengl</artifactId>
                  <version>${lwjgl.oldest.version}</version>
                </dependency>
                <dependency>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl-opengl</artifactId>
                  <version>${lwjgl.oldest.version}</version>
                  <classifier>${lwjgl.natives}</classifier>
                </dependency>
                <dependency>
                  <groupId>org.lwjgl</groupId>
                  <artifactId>lwjgl</artifactId>
                  <version>${lwjgl.oldest.version}</version>
                  <classifier>${lwjgl.natives}</classifier>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
