<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- These modules are built as the samples are: with the processor and the checks, and unpublished. -->
  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-samples</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../samples/pom.xml</relativePath>
  </parent>

  <artifactId>tenure-verification</artifactId>
  <name>Tenure verification</name>
  <description>Programs that test and measure Tenure as a whole. Not published.</description>
  <packaging>pom</packaging>

  <!-- Naming the demo profile switches the default one off, so the demo builds none of these. -->
  <profiles>
    <profile>
      <id>verification</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <modules>
        <module>stress</module>
        <module>manual</module>
        <module>survey</module>
        <module>benchmarks</module>
        <module>platforms</module>
      </modules>
    </profile>
    <profile>
      <id>demo</id>
    </profile>
  </profiles>
</project>
