<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>orchestrator</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <gatewright.version>0.1.0</gatewright.version>
  </properties>

  <dependencies>
    <!-- The engine and the built-in gates. The others are adapters, which make facts. -->
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-rules</artifactId>
      <version>${gatewright.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-journal</artifactId>
      <version>${gatewright.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-test-reports</artifactId>
      <version>${gatewright.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-workspace</artifactId>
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
