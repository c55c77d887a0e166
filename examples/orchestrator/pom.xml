<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>orchestrator</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <gatewright.version>0.2.0</gatewright.version>
  </properties>

  <dependencies>
    <!-- It brings the engine, the built-in gates and the adapters. -->
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-project</artifactId>
      <version>${gatewright.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <mainClass>example.Orchestrator</mainClass>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
