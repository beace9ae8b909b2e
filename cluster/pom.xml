<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>wordmill-cluster</artifactId>
  <description>The sandbox: a private one-machine Hadoop.</description>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
