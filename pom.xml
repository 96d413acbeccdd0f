<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>curves</groupId>
  <artifactId>curves</artifactId>
  <version>1.0.0</version>
  <description>Solvers for two judge problems: Hilbert house distance and dragon curves.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>8</maven.compiler.release>
    <!-- .ci/run runs these too. Only JDK 8 can run java5. An edit that is right may break our standards. -->
    <excludedGroups>slow,java5,standards</excludedGroups>
    <!-- The tests are over before the optimising JIT compiler has paid for itself.
         HotSpot warns on stdout, which Surefire needs for itself. JDK 8 does not know -Xlog. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms256m -XX:+IgnoreUnrecognizedVMOptions -Xlog:disable</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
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
    <finalName>curves</finalName>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- For "bundle". Away from their classes, so that javac never takes them for input. -->
        <directory>src/main/java/curves</directory>
        <includes>
          <include>**/*.java</include>
        </includes>
        <excludes>
          <exclude>tool/**</exclude>
        </excludes>
        <targetPath>curves/tool/bundle/sources</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <!-- Maven goes by a file's time, so it misses a backup that is moved back. This goes by content. -->
            <?m2e ignore?>
            <id>drop-stale-output</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <!-- Each name has a dot, because Maven would fill in a plain one from the environment. -->
                <property name="curves.sums" location="${project.build.directory}/checksums"/>
                <checksum totalproperty="curves.total" todir="${curves.sums}" forceoverwrite="true">
                  <fileset dir="src">
                    <!-- Leaves out what cannot be opened, such as a broken link. -->
                    <readable/>
                  </fileset>
                </checksum>
                <condition property="curves.unchanged">
                  <and>
                    <resourcecontains resource="${curves.sums}/total" substring="${curves.total}"/>
                    <!-- An IDE may have built an edit in between. It then copied that source too. -->
                    <resourcecount count="0">
                      <fileset dir="src/main/java/curves" includes="**/*.java" excludes="tool/**">
                        <different targetdir="${project.build.outputDirectory}/curves/tool/bundle/sources"/>
                      </fileset>
                    </resourcecount>
                  </and>
                </condition>
                <!-- Only classes and the bundler's copies, because the user may keep files beside them.
                     All classes, because one that an IDE compiled would outlive its source. -->
                <delete>
                  <!-- These start below target/, which may be a link: a set that starts at a link is empty. -->
                  <fileset dir="${project.build.outputDirectory}/curves" followsymlinks="false" erroronmissingdir="false">
                    <include name="**/*.class"/>
                    <include name="tool/bundle/sources/**/*.java"/>
                    <exclude name="**" if="curves.unchanged"/>
                  </fileset>
                  <fileset dir="${project.build.testOutputDirectory}" followsymlinks="false" erroronmissingdir="false">
                    <include name="**/*.class"/>
                    <exclude name="**" if="curves.unchanged"/>
                  </fileset>
                </delete>
                <echo file="${curves.sums}/total" message="${curves.total}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <!-- Do not raise this while "overwrite" is set. 3.3.1 copies a symbolic link as a link, and
             3.5.0 then writes through that copy, which empties the user's source. -->
        <version>3.3.1</version>
        <configuration>
          <!-- A backup that is moved back is older than its copy. -->
          <overwrite>true</overwrite>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <compilerArgs>
            <!-- "options" only warns that Java 8 is old. -->
            <arg>-Xlint:all,-options</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <failIfNoTests>true</failIfNoTests>
          <trimStackTrace>true</trimStackTrace>
          <!-- A JVM announces these on stderr, and they may clash with the argLine. -->
          <excludedEnvironmentVariables>JAVA_TOOL_OPTIONS,_JAVA_OPTIONS,JDK_JAVA_OPTIONS</excludedEnvironmentVariables>
          <!-- One JVM, so that JUnit and javac warm up only once. Classes run in turn, two tests at a time. -->
          <properties>
            <configurationParameters>
              junit.jupiter.testclass.order.default=curves.testing.SolversFirst
              junit.jupiter.extensions.autodetection.enabled=true
              junit.jupiter.execution.parallel.enabled=true
              junit.jupiter.execution.parallel.mode.default=concurrent
              junit.jupiter.execution.parallel.mode.classes.default=same_thread
              junit.jupiter.execution.parallel.config.strategy=fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism=2
            </configurationParameters>
          </properties>
          <!-- Reports name each golden case, not its position in a list. -->
          <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
            <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
          </statelessTestsetReporter>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <!-- Ctrl-C can leave an empty jar, which would look up to date. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>curves.tool.Cli</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>submissions</id>
            <phase>package</phase>
            <goals>
              <!-- In Maven's own JVM, because "exec" would bury the bundler's message under a stack trace. -->
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>curves.tool.Packaging</mainClass>
              <blockSystemExit>true</blockSystemExit>
              <arguments>
                <argument>${project.build.directory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Here for "mvn spotless:apply". Only the profile "lint" makes it a step of the build. -->
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <googleJavaFormat>
              <version>1.28.0</version>
            </googleJavaFormat>
            <!-- Lets a table stay a table. -->
            <toggleOffOn/>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Only on request, so that our style never stops a user's build. It needs JDK 17. -->
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>warnings-are-errors</id>
                <phase>verify</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>
                    <root>${project.build.sourceDirectory}</root>
                    <root>${project.build.testSourceDirectory}</root>
                  </compileSourceRoots>
                  <outputDirectory>${project.build.directory}/strict-classes</outputDirectory>
                  <compilerArgs combine.children="append">
                    <arg>-Werror</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
            <configuration>
              <configLocation>.ci/checkstyle.xml</configLocation>
              <includeTestSourceDirectory>true</includeTestSourceDirectory>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>benchmark</id>
      <properties>
        <skipTests>true</skipTests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>benchmark</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp %classpath curves.bench.Benchmark</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
