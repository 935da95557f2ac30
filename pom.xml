<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.tenure</groupId>
  <artifactId>tenure-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Tenure</name>
  <description>Allocators for Java game engines, and compile-time checks that refuse their misuse.</description>
  <inceptionYear>2026</inceptionYear>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
      <distribution>repo</distribution>
    </license>
  </licenses>

  <modules>
    <module>runtime/core</module>
    <module>runtime/memory</module>
    <module>runtime/opengl</module>
    <module>processor</module>
    <module>errorprone-checks</module>
    <module>archunit-rules</module>
    <module>samples</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>17</maven.compiler.release>

    <!-- A module may override these three. -->
    <lint>-Xlint:all,-processing</lint>
    <errorprone.flags/>
    <test.jvm.flags/>

    <errorprone.common>-Xplugin:ErrorProne ${errorprone.flags}</errorprone.common>
    <nullaway.flags>-Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true</nullaway.flags>
    <format.mode>--dry-run --set-exit-if-changed</format.mode>

    <archunit.version>1.5.0</archunit.version>
    <auto-service.version>1.1.1</auto-service.version>
    <errorprone.version>2.53.0</errorprone.version>
    <!-- The last Error Prone that runs on Java 17. -->
    <errorprone.oldest.version>2.42.0</errorprone.oldest.version>
    <gdx.version>1.14.2</gdx.version>
    <jme.version>3.9.0-stable</jme.version>
    <joml.version>1.10.9</joml.version>
    <lwjgl.version>3.4.3</lwjgl.version>
    <!-- The lwjgl-* profiles replace this on other systems. -->
    <lwjgl.natives>natives-linux</lwjgl.natives>
    <nullaway.version>0.14.4</nullaway.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.jspecify</groupId>
        <artifactId>jspecify</artifactId>
        <version>1.0.1</version>
      </dependency>
      <dependency>
        <groupId>net.jqwik</groupId>
        <artifactId>jqwik</artifactId>
        <version>1.9.3</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.12.0</version>
          <configuration>
            <doclint>all,-missing</doclint>
            <excludePackageNames>*.internal</excludePackageNames>
            <notimestamp>true</notimestamp>
            <quiet>true</quiet>
            <locale>en</locale>
            <!-- The project has no site to link to. -->
            <detectOfflineLinks>false</detectOfflineLinks>
            <bottom>Tenure is under the Apache License, Version 2.0.</bottom>
            <additionalOptions>--no-fonts</additionalOptions>
            <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.4.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-toolchains-plugin</artifactId>
          <version>3.3.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>${test.jvm.flags}</argLine>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <!-- Without a fork the -J flags would not apply. -->
            <fork>true</fork>
            <compilerArgs>
              <arg>${lint}</arg>
              <arg>-Werror</arg>
              <arg>-XDcompilePolicy=simple</arg>
              <arg>--should-stop=ifError=FLOW</arg>
              <!-- A compile is too short to repay the optimising JIT. -->
              <arg>-J-XX:TieredStopAtLevel=1</arg>
              <arg>-J-XX:+UseSerialGC</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
              <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
              <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
              <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
            </compilerArgs>
            <annotationProcessorPaths>
              <path>
                <groupId>com.google.errorprone</groupId>
                <artifactId>error_prone_core</artifactId>
                <version>${errorprone.version}</version>
              </path>
              <path>
                <groupId>com.uber.nullaway</groupId>
                <artifactId>nullaway</artifactId>
                <version>${nullaway.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
          <executions>
            <execution>
              <id>default-compile</id>
              <configuration>
                <compilerArgs combine.children="append">
                  <arg>${errorprone.common} ${nullaway.flags}</arg>
                </compilerArgs>
              </configuration>
            </execution>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
                <compilerArgs combine.children="append">
                  <arg>${errorprone.common} -Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF</arg>
                </compilerArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <executions>
          <execution>
            <id>list-jdks</id>
            <inherited>false</inherited>
            <phase>validate</phase>
            <goals>
              <goal>generate-jdk-toolchains-xml</goal>
            </goals>
            <configuration>
              <file>${project.build.directory}/jdks.xml</file>
            </configuration>
          </execution>
          <execution>
            <id>select-jdk-25</id>
            <phase>initialize</phase>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,)</version>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <inherited>false</inherited>
        <executions>
          <!-- The toolchains plugin would fail too, but without saying what to do. -->
          <execution>
            <id>require-jdk-25</id>
            <phase>validate</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <fail message="Tenure needs JDK 25 or later to build, and none was found. Install a JDK 25, for example Eclipse Temurin. If it is in an unusual place, set JAVA25_HOME to it.">
                  <condition>
                    <resourcecount when="equal" count="0">
                      <restrict>
                        <resources>
                          <file file="${project.build.directory}/jdks.xml"/>
                          <file file="${user.home}/.m2/toolchains.xml"/>
                        </resources>
                        <exists/>
                        <containsregexp expression="&lt;version&gt;(2[5-9]|[3-9][0-9])"/>
                      </restrict>
                    </resourcecount>
                  </condition>
                </fail>
              </target>
            </configuration>
          </execution>
          <!-- The jar plugin reads module-info.class with Maven's own JDK, which may be 17. A
               descriptor has had one format since Java 9, so mark it as version 61 ("="). -->
          <execution>
            <id>descriptor-for-java-17</id>
            <inherited>true</inherited>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <replaceregexp match="^(\xCA\xFE\xBA\xBE\x00{3})[^=]" replace="\1="
                               encoding="ISO-8859-1" preserveLastModified="true">
                  <fileset dir="${project.build.outputDirectory}" includes="module-info.class"
                           erroronmissingdir="false"/>
                </replaceregexp>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>list-sources</id>
            <phase>post-integration-test</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <pathconvert property="sources" pathsep="${line.separator}">
                  <fileset dir="${project.basedir}" includes="**/*.java"
                           excludes="**/target/**,**/build/**,**/src/test/resources/**"/>
                  <!-- Relative names: the formatter splits its argument file at spaces. -->
                  <map from="${project.basedir}${file.separator}" to=""/>
                </pathconvert>
                <echo file="${project.build.directory}/sources.txt" message="${sources}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <executions>
          <execution>
            <id>sources-jar</id>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <executions>
          <execution>
            <id>javadoc-jar</id>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Spotless ignores the toolchain, and the formatter must run on 25 to read Java 25. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <inherited>false</inherited>
        <executions>
          <execution>
            <id>format</id>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <commandlineArgs>-XX:TieredStopAtLevel=1 -jar target/google-java-format-all-deps.jar ${format.mode} @target/sources.txt</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <inherited>false</inherited>
        <executions>
          <execution>
            <id>fetch-formatter</id>
            <phase>post-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifact>com.google.googlejavaformat:google-java-format:1.36.1:jar:all-deps</artifact>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -N -Pformat verify rewrites the sources instead of checking them. -->
    <profile>
      <id>format</id>
      <properties>
        <format.mode>--replace</format.mode>
      </properties>
    </profile>
    <!-- mvn verify -Papi -Dapi.since=COMMIT fails if a published module's API broke since then. -->
    <profile>
      <id>api</id>
      <properties>
        <api.since>HEAD</api.since>
        <api.checkout>${project.build.directory}/earlier</api.checkout>
        <api.modules>runtime/core,runtime/memory,runtime/opengl,processor,errorprone-checks,archunit-rules</api.modules>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>build-earlier-commit</id>
                <inherited>false</inherited>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <exec executable="git" dir="${project.basedir}" failonerror="true">
                      <arg value="archive"/>
                      <arg value="--output=${api.checkout}.zip"/>
                      <arg value="${api.since}"/>
                    </exec>
                    <delete dir="${api.checkout}"/>
                    <unzip src="${api.checkout}.zip" dest="${api.checkout}"/>
                    <condition property="mvn" value="mvn.cmd" else="mvn">
                      <os family="windows"/>
                    </condition>
                    <exec executable="${maven.home}/bin/${mvn}" dir="${api.checkout}" failonerror="true">
                      <arg line="-B -q package -Dmaven.test.skip -Dmaven.javadoc.skip -Dmaven.source.skip"/>
                      <arg line="-am -pl ${api.modules}"/>
                    </exec>
                    <copy todir="${api.checkout}/jars">
                      <fileset dir="${api.checkout}" includes="**/target/tenure-*.jar"/>
                      <chainedmapper>
                        <flattenmapper/>
                        <regexpmapper from="^([a-z-]+)-[0-9].*" to="\1.jar"/>
                      </chainedmapper>
                    </copy>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <executions>
              <execution>
                <id>compare-api</id>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <oldVersion>
                    <file>
                      <path>${project.parent.build.directory}/earlier/jars/${project.artifactId}.jar</path>
                    </file>
                  </oldVersion>
                  <parameter>
                    <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                    <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                    <onlyModified>true</onlyModified>
                    <excludes>
                      <exclude>dev.tenure.*.internal</exclude>
                      <!-- The checks are used by name and flag. Their classes are public only to each other. -->
                      <exclude>dev.tenure.checks</exclude>
                    </excludes>
                  </parameter>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The demo shows the product; mvn verify is what tests it. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <maven.javadoc.skip>true</maven.javadoc.skip>
        <maven.source.skip>true</maven.source.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <inherited>false</inherited>
            <executions>
              <execution>
                <id>announce-demo</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <commandlineArgs>samples/demo/Announce.java</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>lwjgl-linux-arm64</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-linux-arm64</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>lwjgl-macos</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>x86_64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-macos</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>lwjgl-macos-arm64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-macos-arm64</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>lwjgl-windows</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-windows</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>lwjgl-windows-arm64</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-windows-arm64</lwjgl.natives>
      </properties>
    </profile>
  </profiles>
</project>
