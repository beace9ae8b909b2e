package dev.wordmill.cli.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The docs say what the product does. */
class DocsIT {
  private static final Path CHECKOUT = Path.of(System.getProperty("wordmill.checkout"));

  /** A line that starts with a dollar, and what follows it up to the next or the block's end. */
  private static final Pattern SESSION =
      Pattern.compile("^\\$ (.*)\\n((?:(?!\\$ |```).*\\n)*)", Pattern.MULTILINE);

  private static final Pattern IN_TABLE = Pattern.compile("(?m)\\| `(.*wordmill .*)` \\|$");
  private static final Pattern SCRIPT = Pattern.compile("(?s)```sh\\n(.*?)```");

  /** The files that the READMEs' tables name. */
  private static final String NAMED_FILES =
      """
      cp -R "$CHECKOUT/samples" .
      cp "$CHECKOUT/cli/src/test/resources/release/fruit.pdf" thesis.pdf
      cp "$CHECKOUT/office/src/test/resources/dev/wordmill/format/office/rich.docx" notes.docx
      echo '<p>tea</p>' >index.html; jar cMf site.zip index.html
      printf 'label,stars,year,shop,review\\ngood,5,2020,a,Fresh tea\\nbad,1,2021,b,Stale tea\\n' >reviews.csv
      echo '我们喜欢醉虾岭。醉虾岭很远。他去醉虾岭工作。今天醉虾岭下雨。朋友在醉虾岭等你。' >novel.txt
      iconv -f UTF-8 -t GBK novel.txt >gbk.txt
      mkdir shards; echo '{"text": "figs and yams"}' | gzip >shards/0.jsonl.gz
      """;

  private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");
  private static final String SUMMARY = "(?m)^wordmill: \\d+ files?, .*\\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "README.zh.md",
        "docs/guide.md",
        "docs/input.md",
        "docs/documents.md",
        "docs/words.md",
        "docs/groups.md",
        "docs/context.md",
        "docs/results.md"
      })
  void commandsPrintWhatThePageShows(String page, @TempDir Path scratch) throws IOException {
    Shell shell = TestSandbox.down(scratch).shell().with("CHECKOUT", CHECKOUT.toString());
    shell.run("cp -R \"$CHECKOUT/samples\" .; ln -s \"$(command -v wordmill)\" wordmill").ok();
    Matcher session = SESSION.matcher(Files.readString(CHECKOUT.resolve(page)));
    int commands = 0;
    while (session.find()) {
      String shown = session.group(2);
      Shell.Result result = shell.run("exec 2>&1; " + session.group(1));
      String printed = result.out();
      boolean showsSummary = Pattern.compile(SUMMARY).matcher(shown).find();
      assertThat(withoutTimes(showsSummary ? printed : printed.replaceAll(SUMMARY, "")))
          .as(session.group(1))
          .isEqualTo(withoutTimes(shown));
      boolean showsError = shown.startsWith("wordmill: ") && !showsSummary;
      assertThat(result.exitCode()).as(session.group(1)).isEqualTo(showsError ? 1 : 0);
      commands++;
    }
    assertThat(commands).isGreaterThan(1);
  }

  private static String withoutTimes(String text) {
    return text.replaceAll("(?m), \\d+\\.\\d\\d s$", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "README.zh.md"})
  @Tag("slow")
  void commandsInTheTableGiveAResult(String page, @TempDir Path scratch) throws IOException {
    try (TestSandbox sandbox = TestSandbox.down(scratch)) {
      Shell shell = sandbox.shell().with("CHECKOUT", CHECKOUT.toString());
      shell.run(NAMED_FILES).ok();
      List<String> commands = found(IN_TABLE, page);
      assertThat(commands).hasSizeGreaterThan(9);
      for (String command : commands) {
        String files = shell.run("ls").out();
        assertThat(shell.run(command).ok().out() + shell.run("ls").out())
            .as("what is printed or saved by %s", command)
            .isNotEqualTo(files);
      }
    }
  }

  @Test
  void theGuideInstallsTheArchive(@TempDir Path scratch) throws IOException {
    Shell shell = TestSandbox.down(scratch).shell().with("CHECKOUT", CHECKOUT.toString());
    String script =
        "export HOME=$PWD; ln -s \"$CHECKOUT\"/cli/target/*.tar.gz .\n"
            + String.join("", found(SCRIPT, "docs/guide.md"))
            + "~/.local/bin/wordmill --version; complete -p wordmill";
    assertThat(shell.run(script).ok().out())
        .startsWith("wordmill " + System.getProperty("wordmill.version"))
        .contains("_complete_wordmill");
  }

  private static List<String> found(Pattern commands, String page) throws IOException {
    return commands
        .matcher(Files.readString(CHECKOUT.resolve(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void optionReferenceIsCurrent() {
    assertThat(CHECKOUT.resolve("docs/options.md"))
        .hasSameTextualContentAs(CHECKOUT.resolve("cli/target/manuals/options.md"));
  }

  @Test
  void linksLeadSomewhere() throws IOException {
    List<Path> pages =
        new ArrayList<>(List.of(CHECKOUT.resolve("README.md"), CHECKOUT.resolve("README.zh.md")));
    try (Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
      docs.filter(Files::isRegularFile).forEach(pages::add);
    }
    List<Path> targets = new ArrayList<>();
    for (Path page : pages) {
      LINK.matcher(Files.readString(page))
          .results()
          .forEach(link -> targets.add(page.resolveSibling(link.group(1))));
    }
    assertThat(targets).isNotEmpty().allSatisfy(target -> assertThat(target).exists());
  }
}
