<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>wordmill-bench</artifactId>
  <description>Whole-process races against other word counters. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Lays out what bench/run needs. A profile, so that other builds do not fetch DuckDB's 80 MB. -->
    <profile>
      <id>peers</id>
      <properties>
        <duckdb.version>2.0.0.1</duckdb.version>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>libraries</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/lib</outputDirectory>
                </configuration>
              </execution>
              <!-- From its jar, DuckDB would inflate 60 MB of native code in every timed run. It
                   loads a library that lies beside its classes directly. -->
              <execution>
                <id>duckdb</id>
                <phase>package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.duckdb</groupId>
                      <artifactId>duckdb_jdbc</artifactId>
                      <version>${duckdb.version}</version>
                      <excludes>libduckdb_java.*</excludes>
                      <outputDirectory>${project.build.directory}/duckdb/classes</outputDirectory>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.duckdb</groupId>
                      <artifactId>duckdb_jdbc</artifactId>
                      <version>${duckdb.version}</version>
                      <includes>libduckdb_java.so_linux_*</includes>
                      <outputDirectory>${project.build.directory}/duckdb</outputDirectory>
                    </artifactItem>
                  </artifactItems>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
