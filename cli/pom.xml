<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatewright</groupId>
    <artifactId>gatewright-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>gatewright-cli</artifactId>
  <description>The commands and the server: wiring and rendering.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-journal</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-test-reports</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-workspace</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-orchestrators</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-agents</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
