<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tenure-samples</artifactId>
  <name>Tenure samples</name>
  <description>Programs that use Tenure as a user would. Not published.</description>
  <packaging>pom</packaging>

  <modules>
    <module>swarm</module>
    <module>demo</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <japicmp.skip>true</japicmp.skip>
  </properties>

  <!-- These two only order the reactor, which does not look at annotationProcessorPaths. -->
  <dependencies>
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
      <!-- quickstart-javac has no build tool, so an install leaves its Error Prone beside the jars. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <inherited>false</inherited>
        <executions>
          <execution>
            <id>fetch-error-prone</id>
            <phase>install</phase>
            <goals>
              <goal>get</goal>
            </goals>
            <configuration>
              <artifact>com.google.errorprone:error_prone_core:${errorprone.oldest.version}:jar:with-dependencies</artifact>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
