package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapreduce.util.ConfigUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the rule to the tables of the Hadoop that is bundled, so an upgrade cannot open a gap. */
final class OwnedPropertiesTest {
  @BeforeAll
  static void loadHadoopsTables() {
    HdfsConfiguration.init();
    ConfigUtil.loadResources();
    assertThat(new YarnConfiguration().get(YarnConfiguration.RM_ADDRESS)).isNotNull();
  }

  @Test
  void everyOlderNameOfAnOwnedPropertyIsOwned() throws ReflectiveOperationException {
    Object context =
        ((AtomicReference<?>)
                FieldUtils.readStaticField(Configuration.class, "deprecationContext", true))
            .get();
    Map<?, ?> table = (Map<?, ?>) FieldUtils.readField(context, "deprecatedKeyMap", true);
    List<String> older = new ArrayList<>();
    for (Map.Entry<?, ?> alias : table.entrySet()) {
      for (String name : (String[]) FieldUtils.readField(alias.getValue(), "newKeys", true)) {
        if (isOwned(name)) {
          older.add((String) alias.getKey());
        }
      }
    }

    assertThat(older).contains("dfs.data.dir").filteredOn(name -> !isOwned(name)).isEmpty();
  }

  @Test
  void everyAddressAndFolderAmongHadoopsDefaultsIsOwned() {
    List<String> names = new ArrayList<>();
    for (Map.Entry<String, String> property : new Configuration()) {
      if (property.getValue().matches(".*(0\\.0\\.0\\.0|hostname}|hadoop\\.tmp\\.dir}).*")
          && !property.getKey().startsWith("fs.")) {
        names.add(property.getKey());
      }
    }

    assertThat(names).hasSizeGreaterThan(30).filteredOn(name -> !isOwned(name)).isEmpty();
  }

  @Test
  void whatTheSandboxFillsInIsOwnedButForMemoryAndTheUserOfItsPages() throws IOException {
    Properties templates = new Properties();
    for (Site site : Site.values()) {
      try (InputStream in = Site.class.getResourceAsStream(site.baseName + ".properties")) {
        templates.load(in);
      }
    }

    assertThat(templates.stringPropertyNames())
        .filteredOn(name -> templates.getProperty(name).matches(".*(@|127|wordmill).*"))
        .filteredOn(name -> !OwnedProperties.isOwned(name, "1"))
        .containsExactlyInAnyOrder(
            "hadoop.http.staticuser.user",
            "yarn.app.mapreduce.am.resource.mb",
            "yarn.nodemanager.resource.memory-mb",
            "yarn.scheduler.maximum-allocation-mb");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hadoop.proxyuser.hive.hosts                         | *                     | false
          yarn.scheduler.capacity.root.address.capacity       | 40                    | false
          dfs.permissions.enabled                             | false                 | false
          dfs.hosts.exclude                                   | /etc/retired          | false
          fs.trash.interval                                   | 60                    | false
          fs.s3a.buffer.dir                                   | /tmp                  | false
          mapreduce.input.fileinputformat.input.dir.recursive | true                  | false
          yarn.resourcemanager.scheduler.class                | a.FairScheduler       | false
          my.database.host                                    | localhost             | false
          mapreduce.map.log.level                             | DEBUG                 | false
          mapreduce.map.java.opts                             | -Xmx1g  -XX:+UseG1GC  | false
          mapreduce.map.java.opts                             | -Xmx1g -agentlib:jdwp | true
          mapred.child.java.opts                              | ${options}            | true
          mapreduce.map.log.level                             | INFO -javaagent:a.jar | true
          mapreduce.map.env.JDK_JAVA_OPTIONS                  | -Xmx1g                | true
          yarn.nodemanager.admin-env                          | JDK_JAVA_OPTIONS=     | true
          yarn.nodemanager.container-executor.class           | a.Executor            | true
          hadoop.http.filter.initializers                     | a.Filter              | true
          yarn.nodemanager.bind-host                          | 0.0.0.0               | true
          dfs.namenode.rpc-address.service.first              | localhost:8020        | true
          dfs.nameservices                                    | service               | true
          """)
  void coursesSettingsAreTakenAndWaysAroundAGuardAreNot(String name, String value, boolean owned) {
    assertThat(OwnedProperties.isOwned(name, value)).isEqualTo(owned);
  }

  private static boolean isOwned(String name) {
    return OwnedProperties.isOwned(name, "-agentlib:jdwp");
  }
}
