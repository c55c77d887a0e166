<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gatewright</groupId>
    <artifactId>gatewright-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>gatewright-architecture-tests</artifactId>
  <description>ArchUnit: field ownership, purity, layers and the public API.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gatewright</groupId>
      <artifactId>gatewright-cli</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
