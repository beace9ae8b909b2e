<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>wordmill-cluster</artifactId>
  <description>The sandbox: a private one-machine Hadoop.</description>

  <properties>
    <hadoop.tools.version>3.4.2</hadoop.tools.version>
    <javassist.version>3.30.2-GA</javassist.version>
    <!-- The one that hadoop-aws is built with. -->
    <aws.sdk.version>2.35.4</aws.sdk.version>
    <bundled.scopes>provided</bundled.scopes>
    <!-- Hadoop's POMs name these, but no command or daemon of the sandbox loads them. -->
    <unbundled.jars>(?x) /(
        mssql-jdbc | ehcache | caffeine    # the state store of a federation of clusters
      | fst | objenesis                    # the store of the timeline server
      | jna                                # plug-ins for accelerator cards
      | nimbus-jose-jwt                    # single sign-on to the web pages
      | jsonschema2pojo-core | codemodel   # generators that Hadoop's own build runs
      | jetty-(annotations|jndi|plus) | asm-(commons|tree) | jakarta[.]servlet[.]jsp-api
      | javax[.-]websocket-[a-z-]+         # with the line above, Java EE in Jetty
      | netty-codec-(haproxy|memcache|mqtt|redis|smtp|socks|stomp|xml)
      | netty-handler-(proxy|ssl-ocsp) | netty-transport-(rxtx|sctp|udt)
      | aopalliance                        # its classes are in aopalliance-repackaged too
      | netty-all | listenablefuture       # empty
      )-[0-9]</unbundled.jars>
  </properties>

  <dependencies>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>

    <!-- The provided jars go into target/hadoop, and stay off the command line's class path. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-hdfs</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-hdfs-client</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-jobclient</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-app</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-hs</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-yarn-server-resourcemanager</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-yarn-server-nodemanager</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-yarn-server-timelineservice</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <!-- The ResourceManager needs its Bouncy Castle jars, which its own POM excludes. -->
      <artifactId>hadoop-yarn-server-web-proxy</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- Lz4Codec needs this, but Hadoop's POM leaves it to the installation. -->
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.10.4</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.javassist</groupId>
      <artifactId>javassist</artifactId>
      <version>${javassist.version}</version>
      <scope>provided</scope>
    </dependency>

    <!-- s3a:, with the few modules of the SDK that it uses in place of the bundle of all. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-aws</artifactId>
      <version>${hadoop.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>software.amazon.awssdk</groupId>
          <artifactId>bundle</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.wildfly.openssl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>s3-transfer-manager</artifactId>
      <version>${aws.sdk.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>sts</artifactId>
      <version>${aws.sdk.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>apache-client</artifactId>
      <version>${aws.sdk.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>software.amazon.awssdk</groupId>
      <artifactId>netty-nio-client</artifactId>
      <version>${aws.sdk.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>io.netty</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <!-- Jars that belong in the Hadoop home, but on no class path of this build. -->
          <execution>
            <id>extras</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/extras</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-mapreduce-examples</artifactId>
                  <version>${hadoop.examples.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-streaming</artifactId>
                  <version>${hadoop.tools.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-distcp</artifactId>
                  <version>${hadoop.version}</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-archives</artifactId>
                  <version>${hadoop.tools.version}</version>
                </artifactItem>
                <!-- Only this jar has the web pages, without which HDFS does not start. -->
                <artifactItem>
                  <groupId>org.apache.hadoop</groupId>
                  <artifactId>hadoop-hdfs</artifactId>
                  <version>${hadoop.version}</version>
                  <classifier>tests</classifier>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <excludes>
                <exclude>dev/wordmill/cluster/inside/**</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>inside</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>inside</classifier>
              <includes>
                <include>dev/wordmill/cluster/inside/**</include>
                <include>dev/wordmill/cluster/SocketTable.class</include>
              </includes>
              <archive>
                <manifestEntries>
                  <Premain-Class>dev.wordmill.cluster.inside.SandboxAgent</Premain-Class>
                  <Can-Redefine-Classes>true</Can-Redefine-Classes>
                  <Class-Path>../share/hadoop/common/lib/javassist-${javassist.version}.jar</Class-Path>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <!-- Only the release archive has them. -->
          <execution>
            <id>licenses</id>
            <configuration>
              <skip>${quick}</skip>
            </configuration>
          </execution>
          <!-- Users' files in the installation are told from ours by target/hadoop, so this comes before it changes. -->
          <execution>
            <id>rescue-before-clean</id>
            <phase>pre-clean</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <exec executable="${project.basedir}/../cluster/src/build/rescue-work" osfamily="unix" failonerror="true"/>
              </target>
            </configuration>
          </execution>
          <!-- Or the build would overwrite their edits. -->
          <execution>
            <id>rescue-before-build</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <exec executable="${project.basedir}/../cluster/src/build/rescue-work" osfamily="unix" failonerror="true"/>
              </target>
            </configuration>
          </execution>
          <!-- target/hadoop, laid out like Apache's archive because tutorials name its paths. -->
          <execution>
            <id>hadoop-home</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="share" value="${project.build.directory}/hadoop/share/hadoop"/>
                <dependencyfilesets scopes="${bundled.scopes}"/>
                <copy todir="${share}">
                  <restrict>
                    <fileset refid="maven.project.dependencies"/>
                    <not>
                      <name regex="${unbundled.jars}" handledirsep="true"/>
                    </not>
                  </restrict>
                  <fileset dir="${project.build.directory}/extras" excludes="*-tests.jar"/>
                  <chainedmapper>
                    <flattenmapper/>
                    <firstmatchmapper>
                      <globmapper from="hadoop-common-*" to="common/hadoop-common-*"/>
                      <regexpmapper from="^hadoop-(hdfs|mapreduce|yarn)-.*" to="\1/\0"/>
                      <regexpmapper from="^hadoop-(streaming|distcp|archives)-.*" to="tools/lib/\0"/>
                      <globmapper from="*" to="common/lib/*"/>
                    </firstmatchmapper>
                  </chainedmapper>
                </copy>
                <unzip src="${project.build.directory}/extras/hadoop-hdfs-${hadoop.version}-tests.jar" dest="${share}/hdfs" overwrite="false">
                  <patternset includes="webapps/hdfs/**,webapps/datanode/**,webapps/static/**"/>
                </unzip>
                <copy file="${project.build.directory}/${project.build.finalName}-inside.jar" tofile="${project.build.directory}/hadoop/libexec/wordmill-inside.jar"/>
                <copy todir="${project.build.directory}/hadoop">
                  <fileset dir="${project.basedir}/src/main/hadoop"/>
                </copy>
                <copy file="${project.basedir}/src/main/hadoop/libexec/defaults/log4j.properties" todir="${project.build.directory}/hadoop/etc/hadoop"/>
                <chmod dir="${project.build.directory}/hadoop" includes="bin/*,sbin/*" perm="755"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
