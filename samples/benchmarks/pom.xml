<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tenure-benchmarks-parent</artifactId>
  <name>Tenure benchmarks</name>
  <description>Tenure beside its peers. See docs/performance.md.</description>
  <packaging>pom</packaging>

  <modules>
    <module>pools</module>
    <module>suite</module>
  </modules>

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <!-- These two only order the reactor, which does not look at annotationProcessorPaths. -->
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-processor</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-errorprone-checks</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tenure</groupId>
              <artifactId>tenure-processor</artifactId>
              <version>${project.version}</version>
            </path>
            <path>
              <groupId>dev.tenure</groupId>
              <artifactId>tenure-errorprone-checks</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
