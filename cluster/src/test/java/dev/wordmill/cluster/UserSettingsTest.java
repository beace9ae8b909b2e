package dev.wordmill.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wordmill.cluster.SiteFile.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class UserSettingsTest {
  @TempDir private Path folder;

  /** The second folder is what release 0.2 left in users' homes: never remake it. */
  @ParameterizedTest
  @ValueSource(strings = {"src/main/hadoop/etc/hadoop", "src/test/resources/etc-0.2"})
  void untouchedFilesSetNothing(Path shipped) throws IOException {
    UserSettings settings = UserSettings.read(shipped);

    assertThat(SiteFile.read(Site.CORE.in(shipped))).isNotEmpty();
    assertThat(settings.isEmpty()).isTrue();
    assertThat(settings.ignored()).isEmpty();
  }

  @Test
  void onlyTheEditOfAnOldFileIsTaken() throws IOException {
    String old = Files.readString(Site.MAPRED.in(Path.of("src/test/resources/etc-0.2")));
    Files.writeString(Site.MAPRED.in(folder), old.replaceFirst(">100<", ">200<"));

    assertThat(UserSettings.read(folder).of(Site.MAPRED))
        .isEqualTo(Map.of("mapreduce.client.completion.pollinterval", new Value("200", false)));
  }

  @Test
  void hadoopReadsFromTheCopyWhatTheUserWroteAndNothingElse() throws IOException {
    UserSettings settings =
        read(
            """
            <property><name> 课程 </name><value>a &amp; ${b}</value><description>x</description></property>
            <property name="b" value="1"/>
            <configuration><property><name>b</name><value>2</value><final>true</final></property></configuration>
            <property><name>c</name><value><![CDATA[</value><name>hadoop.tmp.dir</name><value>]]></value></property>
            <property><name>
              fs.default.name</name><value>file:///</value><final>true</final></property>
            """);
    Path copy = Files.writeString(folder.resolve("copy"), SiteFile.toXml(settings.of(Site.CORE)));
    Configuration hadoop = new Configuration(false);
    hadoop.addResource(copy.toUri().toURL());

    assertThat(hadoop).extracting(Map.Entry::getKey).containsExactlyInAnyOrder("课程", "b", "c");
    assertThat(hadoop.get("课程")).isEqualTo("a & 2");
    assertThat(hadoop.getFinalParameters()).containsExactly("b");
    assertThat(settings.ignored()).containsExactly("fs.default.name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <property><name>a</name><value>1</name></property> | "value"
          <proprety/>                                        | found <proprety>
          <property><name>a</name><vaule/></property>        | found <vaule>
          <property><name>a</name></property>                | needs a <name> and a <value>
          <xi:include href="other.xml"/>                     | Copy the properties
          """)
  void mistakeIsNamedWithItsLine(String xml, String message) {
    assertThatThrownBy(() -> read(xml)).hasMessageContainingAll("core-site.xml, line 2: ", message);
  }

  @Test
  void noEntityBringsInAnotherFile() throws IOException {
    Files.writeString(folder.resolve("more"), "<property name='a' value='1'/>");
    Files.writeString(
        Site.CORE.in(folder),
        "<!DOCTYPE c [<!ENTITY e SYSTEM 'more'>]><configuration>&e;</configuration>");

    assertThatThrownBy(() -> UserSettings.read(folder)).hasMessageContaining("DOCTYPE");
  }

  private UserSettings read(String properties) throws IOException {
    Files.writeString(Site.CORE.in(folder), "<configuration>\n" + properties + "</configuration>");
    return UserSettings.read(folder);
  }
}
