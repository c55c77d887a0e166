<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatewright</groupId>
    <artifactId>gatewright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gatewright-rules</artifactId>
  <description>The built-in gates, compiled. The one artifact that an embedder names.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-gates</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Dslf4j.internal.verbosity=ERROR</argument>
                <argument>-classpath</argument>
                <classpath />
                <argument>dev.gatewright.internal.compile.PackBuild</argument>
                <argument>${project.basedir}/gates</argument>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>compile-stop-pack</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-Dslf4j.internal.verbosity=ERROR</argument>
                <argument>-classpath</argument>
                <classpath />
                <argument>dev.gatewright.internal.compile.PackBuild</argument>
                <argument>${project.basedir}/stop</argument>
                <argument>${project.build.outputDirectory}</argument>
                <argument>stop</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
