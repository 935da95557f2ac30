<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-benchmarks-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tenure-benchmarks</artifactId>
  <name>Tenure benchmarks: suite</name>
  <description>The off-heap rows, the swarm game and the report.</description>

  <properties>
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Ddominion.show-banner=false</test.jvm.flags>
    <benchmarks.only>all</benchmarks.only>
    <benchmarks.forks>2</benchmarks.forks>
    <benchmarks.profiler/>
    <!-- The JDK that runs Maven, which is used if it is a 17. -->
    <benchmarks.jdk17>${java.home}</benchmarks.jdk17>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-benchmarks-pools</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-memory</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-swarm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.agrona</groupId>
      <artifactId>agrona</artifactId>
      <version>2.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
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
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_annotations</artifactId>
      <version>${errorprone.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>benchmarks</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <arguments>
                    <argument>--sun-misc-unsafe-memory-access=allow</argument>
                    <argument>-Dbenchmarks.only=${benchmarks.only}</argument>
                    <argument>-Dbenchmarks.forks=${benchmarks.forks}</argument>
                    <argument>-Dbenchmarks.profiler=${benchmarks.profiler}</argument>
                    <argument>-Dbenchmarks.jdk17=${benchmarks.jdk17}</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>dev.tenure.samples.benchmarks.report.Benchmarks</argument>
                    <argument>${project.build.directory}/report</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
