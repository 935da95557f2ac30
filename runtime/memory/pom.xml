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

  <artifactId>tenure-memory</artifactId>
  <name>Tenure memory</name>
  <description>Off-heap frame, ring and heap allocators, and transient GPU buffers.</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <test.jvm.flags>--enable-native-access=ALL-UNNAMED</test.jvm.flags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- Checked mode is fixed when the JVM starts, and must break no correct program. -->
          <execution>
            <id>checked-mode</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>${test.jvm.flags} -Dtenure.checked=true</argLine>
              <reportNameSuffix>checked</reportNameSuffix>
              <excludes>
                <exclude>**/*$*</exclude>
                <exclude>**/DefaultPathTest.java</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- japicmp takes two compatible changes for breaks. -->
    <profile>
      <id>api</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>compare-api</id>
                <configuration>
                  <parameter>
                    <!-- An element of an annotation, with a default value. -->
                    <excludes combine.children="append">
                      <exclude>dev.tenure.memory.Struct#layout()</exclude>
                    </excludes>
                    <!-- Heap has a default for each method of Metered. The tests' StrictParent
                         implements only the released methods, so it would stop compiling. -->
                    <overrideCompatibilityChangeParameters>
                      <overrideCompatibilityChangeParameter>
                        <compatibilityChange>METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE</compatibilityChange>
                        <binaryCompatible>true</binaryCompatible>
                        <sourceCompatible>true</sourceCompatible>
                        <semanticVersionLevel>MINOR</semanticVersionLevel>
                      </overrideCompatibilityChangeParameter>
                    </overrideCompatibilityChangeParameters>
                  </parameter>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
