<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>wordmill-licenses</artifactId>
  <description>Checks and tests the build step that collects licence texts. Never shipped.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
