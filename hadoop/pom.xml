<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>wordmill-hadoop</artifactId>
  <description>The MapReduce job, and Hadoop file systems for the embedded engine.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-options</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
