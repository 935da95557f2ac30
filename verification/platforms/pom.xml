<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tenure</groupId>
    <artifactId>tenure-verification</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>tenure-platforms</artifactId>
  <name>Tenure on Android and the web</name>
  <description>The program that .ci/steps/75-platforms.sh shrinks with R8 and compiles with TeaVM.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <lint>-Xlint:all,-processing,-try</lint>
    <teavm.version>0.16.0</teavm.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tenure</groupId>
      <artifactId>tenure-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>platforms</id>
      <dependencies>
        <dependency>
          <groupId>org.teavm</groupId>
          <artifactId>teavm-classlib</artifactId>
          <version>${teavm.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>fetch-r8-and-core</id>
                <phase>package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <stripVersion>true</stripVersion>
                  <overWriteSnapshots>true</overWriteSnapshots>
                  <artifactItems>
                    <!-- This comes from Google's Maven repository. docs/contributing.md says how. -->
                    <artifactItem>
                      <groupId>com.android.tools</groupId><artifactId>r8</artifactId><version>8.5.35</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>dev.tenure</groupId><artifactId>tenure-core</artifactId>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.jspecify</groupId><artifactId>jspecify</artifactId>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
              <execution>
                <id>gather-classes</id>
                <phase>package</phase>
                <goals>
                  <goal>unpack-dependencies</goal>
                </goals>
                <configuration>
                  <includeArtifactIds>tenure-core</includeArtifactIds>
                  <overWriteSnapshots>true</overWriteSnapshots>
                  <!-- These run only on a desktop JVM, and are found by reflection. -->
                  <excludes>module-info.class,**/DesktopDiagnostics*,**/PoolExhaustedEvent*</excludes>
                  <outputDirectory>${project.build.directory}/core</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <!-- Android 8 with what its compiler always adds. -->
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-26</artifactId>
                <version>0.12.0</version>
              </signature>
              <!-- That compiler also turns records into plain classes. -->
              <ignores>
                <ignore>java.lang.Record</ignore>
              </ignores>
            </configuration>
            <executions>
              <execution>
                <id>generated-code</id>
                <phase>package</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
              <execution>
                <id>core</id>
                <phase>package</phase>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/core</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <version>${teavm.version}</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>dev.tenure.samples.platforms.Main</mainClass>
                  <stopOnErrors>true</stopOnErrors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
