package dev.wordmill.cli.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The release archive, unpacked outside the checkout, in a read-only folder with a space. */
class ArchiveIT {
  private static final String NAME = "wordmill-" + System.getProperty("wordmill.version");
  private static final String COUNTS = "fig\t2\nyam\t1\n";
  private static final String WARNING = "(?i)warn|SLF4J|log4j|exception";
  private static final Path CHECKOUT = Path.of(System.getProperty("wordmill.checkout"));

  /** Words from the terms of each licence that is bundled. A licence's name or address has none. */
  private static final Pattern TERMS =
      Pattern.compile(
          "TERMS AND CONDITIONS FOR USE|Permission\\s+is\\s+hereby\\s+granted|Permission to use, copy"
              + "|Redistribution and use|THE ACCOMPANYING PROGRAM|Covered Software");

  /** Prints the page of explore, and its list of words. */
  private static final String EXPLORE =
      """
      exec 3< <(exec ./wm explore --no-open in.txt)
      trap "kill $!" EXIT
      IFS=:/ read -r _ _ _ host port secret <&3
      for path in '' 'top?format=csv'; do
        exec 4<>"/dev/tcp/$host/$port"
        printf 'GET /%s HTTP/1.0\\r\\nHost: localhost\\r\\n\\r\\n' "${secret%/}/$path" >&4
        cat <&4
      done
      """;

  @TempDir private static Path scratch;
  private static Shell shell;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    Path archives = Path.of(System.getProperty("wordmill.home")).resolveSibling(NAME);
    Shell plain = TestSandbox.down(scratch).shell();
    home = plain.directory().toRealPath().resolve("my tools").resolve(NAME);
    shell =
        plain
            .with("HADOOP_OPTS", "")
            .with("ARCHIVE", archives.toString())
            .with("FIXTURES", CHECKOUT.resolve("cli/src/test/resources/release").toString())
            .with("INSTALL", home.toString())
            .with("XDG_CACHE_HOME", scratch.resolve("cache").toString());
    // Permissions do not stop root, but a file where the launcher wants a folder does.
    shell
        .run(
            """
            mkdir 'my tools' links
            tar -xzf "$ARCHIVE.tar.gz" -C 'my tools'
            touch "$INSTALL/lib/cache"
            chmod -R a-w 'my tools'
            ln -s "../my tools/${INSTALL##*/}/bin/wordmill" links/first
            ln -s links/first wm
            echo fig fig yam >in.txt
            echo '**fig** [fig](pear.html) <!-- plum --> yam' >in.md
            echo '猫が猫を見た。' >ja.txt
            cp "$FIXTURES"/fruit.* .
            """)
        .ok();
  }

  @AfterAll
  static void allowRemoval() {
    shell.run("chmod -R u+w 'my tools'").ok();
  }

  @ParameterizedTest(name = "Java {0}")
  @ValueSource(ints = {17, 25})
  void runsEveryKindOfCountThroughLinksWithoutWarnings(int release) throws IOException {
    Shell java = withJava(release).with("OUT", "out-on-" + release);
    assertThat(java.run("./wm job-jar").ok().out()).startsWith(home.toString());
    List<String> counts =
        List.of(
            "./wm wordcount in.txt $OUT; cat $OUT/part-*",
            "./wm top in.txt --format tsv",
            "./wm top in.md --format tsv",
            "./wm top fruit.pdf --format tsv",
            "./wm top fruit.parquet --format tsv",
            "./wm hadoop jar \"$(./wm job-jar)\" fruit.parquet $OUT-job; cat $OUT-job/part-*");
    for (String count : counts) {
      Shell.Result result = java.run(count).ok();
      assertThat(result.out()).as(count).isEqualTo(COUNTS);
      assertThat(result.err())
          .as(count)
          .contains("3 words, 2 distinct")
          .doesNotContainPattern(WARNING);
    }
    String lemmas = " --lemmas ja --pos noun,verb ja.txt ";
    for (String japanese :
        List.of(
            "./wm top --format tsv" + lemmas,
            "./wm hadoop jar \"$(./wm job-jar)\" --split words"
                + lemmas
                + "$OUT-ja; cat $OUT-ja/part-*")) {
      Shell.Result result = java.run(japanese).ok();
      assertThat(result.out()).as(japanese).isEqualTo("猫\t2\n見る\t1\n");
      assertThat(result.err()).as(japanese).doesNotContainPattern(WARNING);
    }
    Shell.Result explored = java.run(EXPLORE).ok();
    assertThat(explored.out()).contains("</html>", "fig,2,");
    assertThat(explored.err()).doesNotContainPattern(WARNING);
  }

  @Test
  void firstRunsMayStartAtOnce() {
    Path cache = scratch.resolve("fresh cache");
    Shell.Result result =
        shell
            .with("XDG_CACHE_HOME", cache.toString())
            .run(
                """
                for i in 1 2 3 4; do ./wm wordcount -q in.txt out$i & runs="$runs $!"; done
                for run in $runs; do wait $run; done
                cat out[1-4]/part-*
                """)
            .ok();
    assertThat(result.out()).isEqualTo(COUNTS.repeat(4));
    assertThat(result.err()).isEmpty();
    assertThat(cache.resolve("wordmill").toFile().listFiles())
        .singleElement()
        .satisfies(archive -> assertThat(archive).isFile().isNotEmpty());
  }

  @Test
  void startsFromItsClassDataArchive() {
    // Java 17 leaves jars with a space in their path out of the archive.
    shell
        .run("mkdir plain; cp -R \"$INSTALL/bin\" \"$INSTALL/lib\" plain; chmod -R u+w plain")
        .ok();
    shell
        .with("WORDMILL_JAVA_OPTS", "-Xlog:class+load:file=loaded")
        .run("plain/bin/wordmill --version")
        .ok();
    assertThat(shell.directory().resolve("loaded"))
        .content()
        .contains("dev.wordmill.cli.Main source: shared objects file");
  }

  @Test
  void runsWithNowhereToCache() {
    Shell.Result result =
        shell.with("XDG_CACHE_HOME", "/dev/null").run("./wm top -q in.txt --format tsv").ok();
    assertThat(result.out()).isEqualTo(COUNTS);
    assertThat(result.err()).isEmpty();
  }

  @Test
  void namesAMissingOrOldJava() {
    Shell.Result missing = shell.with("JAVA_HOME", "nowhere").run("./wm --version");
    assertThat(missing.exitCode()).isEqualTo(1);
    assertThat(missing.err()).contains("JAVA_HOME", "nowhere", "17");

    Shell.Result old =
        shell.run(
            """
            mkdir -p jdk8/bin
            printf '#!/bin/sh\\n' >jdk8/bin/java
            chmod +x jdk8/bin/java
            echo 'JAVA_VERSION="1.8.0_402"' >jdk8/release
            JAVA_HOME=$PWD/jdk8 ./wm --version
            """);
    assertThat(old.exitCode()).isEqualTo(1);
    assertThat(old.err()).contains("1.8.0_402", "Java 17");
  }

  @Test
  void runsNativeAndUnsafeCodecsOnJava25WithoutWarnings() throws IOException {
    Shell.Result result =
        withJava(25)
            .run(
                """
                for codec in ZStandard Snappy; do
                  ./wm wordcount -q in.txt $codec -D mapred.output.compress=true \\
                    -D mapred.output.compression.codec=org.apache.hadoop.io.compress.${codec}Codec
                  ./wm top -q --counts $codec --format tsv
                done
                """)
            .ok();
    assertThat(result.out()).isEqualTo(COUNTS.repeat(2));
    assertThat(result.err()).isEmpty();
  }

  private static Shell withJava(int release) throws IOException {
    Optional<Path> jdk;
    try (Stream<Path> beside = Files.list(Path.of(System.getProperty("java.home")).getParent())) {
      jdk = beside.filter(folder -> isJava(release, folder)).findFirst();
    }
    assumeTrue(jdk.isPresent(), "no Java " + release + " is installed beside this Java");
    return shell.with("JAVA_HOME", jdk.get().toString());
  }

  private static boolean isJava(int release, Path jdk) {
    try {
      return Files.readString(jdk.resolve("release")).contains("JAVA_VERSION=\"" + release);
    } catch (IOException notAJdk) {
      return false;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lib", "hadoop"})
  void everyJarHasItsLicence(String folder) throws IOException {
    List<String> jars;
    try (Stream<Path> files = Files.walk(home.resolve(folder))) {
      jars =
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".jar") && !name.startsWith("wordmill"))
              .toList();
    }
    assertThat(jars)
        .hasSizeGreaterThan(30)
        .allSatisfy(
            jar ->
                assertThat(home.resolve("licenses/" + folder + "/" + jar.replace(".jar", ".txt")))
                    .content(ISO_8859_1)
                    .containsPattern(TERMS));
  }

  @Test
  void dataAndScriptsHaveTheirLicences() {
    String licences = "cd \"$INSTALL/licenses/lib\"; cat hanlp-* jieba-* lucene-* echarts/LICENSE*";
    assertThat(shell.run(licences + " | tr -cd ' -~'").ok().out())
        .contains("hankcs", "Sun Junyi", "Savoy", "Mike Bostock");
  }

  @Test
  void theJobJarAndTheShadedJarHoldALicenceForEachLibrary() throws IOException {
    assertHoldsLicences(home.resolve("lib/wordmill-job.jar"), "picocli", "parquet", "jsoup");
    String core = "wordmill-core-" + System.getProperty("wordmill.version");
    assertHoldsLicences(CHECKOUT.resolve("core/target/" + core + "-shaded.jar"), "icu", "jackson");
  }

  /** Each renamed package is named after a library's group or artifact. */
  private static void assertHoldsLicences(Path jar, String... someLibraries) throws IOException {
    Set<String> libraries = new TreeSet<>(Set.of("zstd-jni", "hanlp", "jieba", "lucene"));
    List<String> licences = new ArrayList<>();
    try (InputStream bytes = Files.newInputStream(jar)) {
      readJar(bytes, libraries, licences);
    }
    assertThat(licences).allSatisfy(text -> assertThat(text).containsPattern(TERMS));
    assertThat(libraries)
        .contains(someLibraries)
        .allSatisfy(
            library ->
                assertThat(licences.stream().flatMap(text -> text.lines().limit(2)))
                    .anyMatch(heading -> heading.contains(library)));
  }

  private static void readJar(InputStream bytes, Set<String> libraries, List<String> licences)
      throws IOException {
    Pattern renamed = Pattern.compile("dev/wordmill/shaded/(?:formats/|languages/)?+(\\w+)/");
    ZipInputStream jar = new ZipInputStream(bytes);
    for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
      Matcher library = renamed.matcher(entry.getName());
      if (library.lookingAt()) {
        // Snowball's stemmers come in Lucene's jar, and under its licence file.
        libraries.add(library.group(1).replace("snowball", "lucene"));
      } else if (entry.getName().matches("META-INF/licenses/.+")) {
        licences.add(new String(jar.readAllBytes(), ISO_8859_1));
      } else if (entry.getName().endsWith(".jar")) {
        readJar(jar, libraries, licences);
      }
    }
  }

  @Test
  void shipsManuals() {
    assertThat(home.resolve("share/man/man1/wordmill.1")).content().contains("\\-\\-json\\-field");
    assertThat(home.resolve("NOTICE")).isNotEmptyFile();
    assertThat(home.resolve("LICENSE")).isNotEmptyFile();
    assertThat(home.resolve("bin/wordmill.cmd")).isNotEmptyFile();
    String complete =
        """
        set +e
        source "$INSTALL/share/bash-completion/completions/wordmill"
        COMP_WORDS=(wordmill wordcount --overw) COMP_CWORD=2 COMP_LINE='wordmill wordcount --overw'
        _complete_wordmill
        echo "${COMPREPLY[@]}"
        """;
    assertThat(shell.run(complete).out()).isEqualTo("--overwrite\n");
  }

  @Test
  void zipHoldsTheSameFiles() {
    String files = " | grep -v '/$' | sort";
    assertThat(shell.run("jar tf \"$ARCHIVE.zip\"" + files).ok().out())
        .contains(NAME + "/bin/wordmill\n")
        .isEqualTo(shell.run("tar -tzf \"$ARCHIVE.tar.gz\"" + files).ok().out());
  }
}
