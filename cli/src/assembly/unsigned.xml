<?xml version="1.0" encoding="UTF-8"?>
<!-- JGit and ECJ without their signatures. Java verifies a signed jar at every start, and keeps it out of a class-data archive. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>unsigned</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.eclipse.jgit:org.eclipse.jgit</include>
        <include>org.eclipse.jdt:ecj</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>org/**</include>
        </includes>
      </unpackOptions>
    </dependencySet>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.eclipse.jgit:org.eclipse.jgit</include>
        <include>org.eclipse.jdt:ecj</include>
      </includes>
      <outputDirectory>META-INF/licenses/${artifact.artifactId}</outputDirectory>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>about.html</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
