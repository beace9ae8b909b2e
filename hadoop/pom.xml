<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>wordmill-hadoop</artifactId>
  <description>The MapReduce job, and Hadoop file systems for the embedded engine.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <hadoop.oldest.version>2.7.7</hadoop.oldest.version>
    <job.jar>${project.build.directory}/wordmill-job.jar</job.jar>
    <job.jar.nested>dev/wordmill/shaded/**,dev/wordmill/words/*.model,com/**,linux/**,darwin/**,win/**</job.jar.nested>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-options</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-formats</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Renamed with the libraries that log to it, so that they stay out of the cluster's log. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>runtime</scope>
    </dependency>

    <!-- The compiler sees only the oldest Hadoop's own classes, so that we call nothing newer. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.oldest.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-hdfs</artifactId>
      <version>${hadoop.oldest.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <version>${hadoop.oldest.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>commons-cli</groupId>
      <artifactId>commons-cli</artifactId>
      <version>1.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>log4j</groupId>
      <artifactId>log4j</artifactId>
      <version>1.2.17</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-examples</artifactId>
      <version>${hadoop.examples.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.duckdb</groupId>
      <artifactId>duckdb_jdbc</artifactId>
      <version>2.0.0.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel</artifactId>
      <version>0.20.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Unit tests run jobs, ours and stock, in the newest Hadoop's local mode. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g</argLine>
          <classpathDependencyExcludes>
            <exclude>org.apache.hadoop:hadoop-common</exclude>
            <exclude>org.apache.hadoop:hadoop-hdfs</exclude>
            <exclude>org.apache.hadoop:hadoop-mapreduce-client-core</exclude>
            <exclude>commons-cli:commons-cli</exclude>
            <exclude>log4j:log4j</exclude>
            <exclude>org.slf4j:slf4j-api</exclude>
            <exclude>org.slf4j:slf4j-nop</exclude>
          </classpathDependencyExcludes>
          <additionalClasspathDependencies>
            <dependency>
              <groupId>org.apache.hadoop</groupId>
              <artifactId>hadoop-client</artifactId>
              <version>${hadoop.version}</version>
              <!-- Here, unshaded, Hadoop makes do with our versions. -->
              <exclusions>
                <exclusion>
                  <groupId>com.fasterxml.jackson.core</groupId>
                  <artifactId>jackson-core</artifactId>
                </exclusion>
                <exclusion>
                  <groupId>com.fasterxml.woodstox</groupId>
                  <artifactId>woodstox-core</artifactId>
                </exclusion>
                <exclusion>
                  <groupId>org.codehaus.woodstox</groupId>
                  <artifactId>stax2-api</artifactId>
                </exclusion>
                <exclusion>
                  <groupId>commons-codec</groupId>
                  <artifactId>commons-codec</artifactId>
                </exclusion>
                <exclusion>
                  <groupId>commons-io</groupId>
                  <artifactId>commons-io</artifactId>
                </exclusion>
                <exclusion>
                  <groupId>org.apache.commons</groupId>
                  <artifactId>commons-compress</artifactId>
                </exclusion>
              </exclusions>
            </dependency>
            <dependency>
              <groupId>at.yawk.lz4</groupId>
              <artifactId>lz4-java</artifactId>
              <version>1.10.4</version>
            </dependency>
          </additionalClasspathDependencies>
          <systemPropertyVariables>
            <wordmill.checkout>${maven.multiModuleProjectDirectory}</wordmill.checkout>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <!-- Integration tests run the job jar beside the oldest Hadoop and its old libraries. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <classpathDependencyScopeExclude>runtime</classpathDependencyScopeExclude>
          <additionalClasspathDependencies>
            <dependency>
              <groupId>org.apache.hadoop</groupId>
              <artifactId>hadoop-client</artifactId>
              <version>${hadoop.oldest.version}</version>
            </dependency>
          </additionalClasspathDependencies>
          <systemPropertyVariables>
            <wordmill.job.jar>${job.jar}</wordmill.job.jar>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <skip>${job.jar.fresh}</skip>
              <outputFile>${job.jar}.flat</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- `hadoop jar` unpacks every entry on every run. -->
              <minimizeJar>true</minimizeJar>
              <!-- A cluster's own, older versions come first. Only zstd's JNI keeps its name. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>dev.wordmill.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.ibm.icu</pattern>
                  <shadedPattern>dev.wordmill.shaded.icu</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>io.airlift</pattern>
                  <shadedPattern>dev.wordmill.shaded.airlift</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>dev.wordmill.shaded.commons</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tukaani.xz</pattern>
                  <shadedPattern>dev.wordmill.shaded.xz</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>picocli</pattern>
                  <shadedPattern>dev.wordmill.shaded.picocli</shadedPattern>
                </relocation>
                <!-- What only some languages or formats need. -->
                <relocation>
                  <pattern>org.apache.lucene</pattern>
                  <shadedPattern>dev.wordmill.shaded.languages.lucene</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.tartarus.snowball</pattern>
                  <shadedPattern>dev.wordmill.shaded.languages.snowball</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.ctc.wstx</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.woodstox</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.aalto</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.aalto</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.parquet</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.parquet</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.codehaus.stax2</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.stax2</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.james.mime4j</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.mime4j</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.brotli</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.brotli</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.commonmark</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.commonmark</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.dhatim</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.dhatim</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.jsoup</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.jsoup</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.netpreserve</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.netpreserve</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.slf4j</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.slf4j</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>shaded.parquet</pattern>
                  <shadedPattern>dev.wordmill.shaded.formats.parquet.shaded</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>parquet.thrift</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>META-INF/*NOTICE*</exclude>
                    <!-- With the services, which would replace the cluster's XML parser. -->
                    <exclude>%regex[META-INF/(?!services/org[.]slf4j|licenses/)[^/]+/.*]</exclude>
                    <exclude>org/apache/commons/codec/**/*.txt</exclude>
                    <exclude>org/apache/commons/codec/**/*.properties</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>com.ibm.icu:icu4j</artifact>
                  <excludes>
                    <exclude>%regex[.*/icudata/(?!brkitr/|(uprops|ucase|pnames|nfc|nfkc)[.]).*]</exclude>
                    <exclude>%regex[.*/brkitr/(line|sent|title|char).*]</exclude>
                    <exclude>com/ibm/icu/impl/duration/**</exclude>
                  </excludes>
                </filter>
                <!-- Loaded by reflection, or from native code. -->
                <filter>
                  <artifact>dev.wordmill:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>com.ibm.icu:icu4j</artifact>
                  <includes>
                    <include>com/ibm/icu/text/BreakIteratorFactory*</include>
                  </includes>
                  <excludeDefaults>false</excludeDefaults>
                </filter>
                <filter>
                  <artifact>org.apache.lucene:*</artifact>
                  <includes>
                    <include>**/tokenattributes/*Impl*</include>
                  </includes>
                  <excludeDefaults>false</excludeDefaults>
                </filter>
                <filter>
                  <artifact>org.apache.lucene:lucene-analyzers-common</artifact>
                  <excludes>
                    <exclude>%regex[org/.*(?&lt;![.]class)]</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.apache.parquet:parquet-encoding</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.slf4j:slf4j-nop</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>com.github.luben:zstd-jni</artifact>
                  <includes>
                    <include>com/**</include>
                    <include>%regex[(linux|darwin|win)/(amd64|x86_64|aarch64|ppc64le)/.*]</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.wordmill.hadoop.JobMain</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${maven.multiModuleProjectDirectory}/LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>NOTICE</resource>
                  <file>${maven.multiModuleProjectDirectory}/NOTICE</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Shading takes five seconds, so it is skipped while the jar is newer than its sources. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>check-job-jar</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <uptodate property="job.jar.fresh" targetfile="${job.jar}">
                  <srcfiles dir="${project.basedir}/.." includes="NOTICE,pom.xml,*/pom.xml,language-data/target/classes/**,core/target/classes/**,formats/target/classes/**,options/target/classes/**,hadoop/target/classes/**,hadoop/target/licenses/*"/>
                </uptodate>
                <property name="job.jar.fresh" value="false"/>
              </target>
            </configuration>
          </execution>
          <!-- A build that is killed while shading must not leave half a jar that looks fresh. -->
          <execution>
            <id>publish-job-jar</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${job.jar.fresh}</skip>
              <target>
                <delete file="${job.jar}.nested"/>
                <delete file="${job.jar}.stored"/>
                <delete file="${job.jar}.new"/>
                <!--
                  `hadoop jar` unpacks every entry on every run, and puts the jars in lib/ on the class path. So the
                  libraries and models are one entry there, which is not compressed again and only has to be copied.
                -->
                <zip destfile="${job.jar}.nested">
                  <zipfileset src="${job.jar}.flat" includes="${job.jar.nested}"/>
                </zip>
                <zip destfile="${job.jar}.stored" compress="false">
                  <zipfileset file="${job.jar}.nested" fullpath="lib/wordmill-libraries.jar"/>
                </zip>
                <zip destfile="${job.jar}.new" keepcompression="true" duplicate="preserve">
                  <zipfileset src="${job.jar}.flat" excludes="${job.jar.nested}"/>
                  <zipfileset src="${job.jar}.stored"/>
                  <zipfileset dir="${licenses.folder}" prefix="META-INF/licenses"/>
                </zip>
                <delete file="${job.jar}.flat"/>
                <delete file="${job.jar}.nested"/>
                <delete file="${job.jar}.stored"/>
                <move file="${job.jar}.new" tofile="${job.jar}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
