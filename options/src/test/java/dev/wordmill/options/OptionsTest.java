package dev.wordmill.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.count.CountSettings;
import dev.wordmill.input.Codec;
import dev.wordmill.output.OutputSettings;
import dev.wordmill.words.WordRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class OptionsTest {
  @Test
  void theDefaultsAreHadoops() {
    Parsed parsed = Parsed.of("in out");
    assertThat(parsed.output).usingRecursiveComparison().isEqualTo(OutputSettings.DEFAULT);
    assertThat(parsed.settings.toProperties()).isEqualTo(CountSettings.WHITESPACE.toProperties());
  }

  @Test
  void optionsStandAnywhereAndPathsAreOnlyPaths() {
    Parsed parsed = Parsed.of("@pom.xml --threads 3 - ${user.name} --memory=32m -- -x out");
    assertThat(parsed.inputs).containsExactly("@pom.xml", "-", "${user.name}", "-x");
    assertThat(parsed.out).isEqualTo("out");
    assertThat(parsed.resources.threads()).isEqualTo(3);
    assertThat(parsed.resources.memoryBytes()).isEqualTo(32 << 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-D mapreduce.job.reduces=3",
        "-Dmapred.reduce.tasks=3",
        "-D mapreduce.job.reduces=2 -D mapred.reduce.tasks=3",
        "-D mapred.reduce.tasks=2 -D mapreduce.job.reduces=3",
        "--reducers 3 -D mapreduce.job.reduces=2 -D mapreduce.task.io.sort.mb=1"
      })
  void reducersUnderEveryName(String options) {
    assertThat(Parsed.of(options + " in out").output.reducers()).isEqualTo(3);
  }

  @Test
  void propertiesShapeTheResultAndAddInputs() {
    Parsed parsed =
        Parsed.of(
            "-Dmapred.textoutputformat.separator==q -Dmapreduce.output.basename=wc --overwrite"
                + " -Dmapreduce.fileoutputcommitter.marksuccessfuljobs=FALSE"
                + " -Dmapred.input.dir=a,b\\,c in out");
    assertThat(parsed.output)
        .usingRecursiveComparison()
        .isEqualTo(
            OutputSettings.DEFAULT
                .withSeparator("=q")
                .withBaseName("wc")
                .withSuccessMarker(false)
                .withOverwrite(true));
    assertThat(parsed.inputs).containsExactly("a", "b,c", "in");
    assertThat(Parsed.of("-Dmapred.textoutputformat.separator= in out").output.separator())
        .isEqualTo("\t");
  }

  @ParameterizedTest
  @CsvSource({
    "Default, DEFLATE",
    "Gzip, GZIP",
    "BZip2, BZIP2",
    "ZStandard, ZSTD",
    "Snappy, SNAPPY",
    "Lz4, LZ4"
  })
  void aCodecCountsOnlyWithCompression(String name, Codec codec) {
    String line =
        "-Dmapred.output.compression.codec=org.apache.hadoop.io.compress." + name + "Codec in out";
    assertThat(Parsed.of(line).output.codec()).isEqualTo(Codec.NONE);
    assertThat(Parsed.of("-Dmapred.output.compress=true " + line).output.codec()).isEqualTo(codec);
  }

  @Test
  void settingsSurviveTheTripToAnotherProcess() {
    CountSettings settings =
        Parsed.of(
                "--split words --case keep --stop-words en --ngram 3 --document line --min-count 4"
                    + " --encoding gbk --malformed replace --json-field a.b in out")
            .settings;
    CountSettings copy = CountSettings.fromProperties(settings.toProperties());
    assertThat(List.of(copy.ngram(), copy.document(), copy.minCount()))
        .isEqualTo(List.of(3, CountSettings.Document.LINE, 4L));
    assertThat(copy.reading().encoding()).hasToString("gbk");
    assertThat(copy.reading().replacesMalformed()).isTrue();
    assertThat(copy.reading().fields()).containsExactly("a.b");
    assertThat(copy.words())
        .isEqualTo(
            WordRules.WORDS.toBuilder()
                .letterCase(WordRules.Case.KEEP)
                .builtInStopWords("en")
                .build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "in | IN... OUT",
        "in - | OUT is a folder",
        "in out --overwrit | Did you mean --overwrite",
        "in out --threads | --threads",
        "in out --threads 0 | --threads",
        "in out --threads many | --threads",
        "in out --memory 31m | at least 32m",
        "in out --memory lots | 512m",
        "in out --reducers 0 | --reducers",
        "in out --ngram 101 | --ngram",
        "in out --ngram 0 | --ngram",
        "in out --section x --counts | --section",
        "in out --json-field a --counts | --counts",
        "in out --json-field= | --json-field",
        "in out --json-field a --column b | --column with --json-field",
        "in out --column a --counts | --column with --counts",
        "in out --input-format 7z | use one of text",
        "in out --input-format pdf --column a | has no fields",
        "in out --skip-bad some | --skip-bad some",
        "in out --min-count -1 | --min-count",
        "in out --encoding klingon | --encoding klingon",
        "in out --encoding ?! | --encoding ?!",
        "in out --malformed ignore | --malformed",
        "in out --include a/b | --include a/b",
        "in out --exclude [ | --exclude [",
        "in out --dictionary d | --split words",
        "in out -D name | NAME=VALUE",
        "in out -D mapred.reduce.tasks=0 | mapred.reduce.tasks",
        "in out -D mapreduce.job.reduces=two | mapreduce.job.reduces",
        "in out -D textinputformat.record.delimiter=x | textinputformat.record.delimiter",
        "in out -D mapred.linerecordreader.maxlength=9 | line.maxlength",
        "in out -D mapreduce.output.basename=../a | mapreduce.output.basename",
        "in out -D mapred.output.compress=yes | true or false",
        "in out -D mapred.output.compress=true -D mapred.output.compression.codec=gz | GzipCodec"
      })
  void badUsageIsNamedInAFewLines(String line, String cause) {
    Parsed parsed = Parsed.of(line);
    assertThat(parsed.exitCode).isEqualTo(2);
    assertThat(parsed.err()).startsWith("wordmill: ").contains(cause).doesNotContain("Exception");
    assertThat(parsed.err().lines()).hasSizeBetween(1, 2);
  }

  @Test
  void aMissingWordListIsAFailure() {
    Parsed parsed = Parsed.of("--stop-words no-such-list in out");
    assertThat(parsed.exitCode).isEqualTo(1);
    assertThat(parsed.err()).contains("no-such-list");
  }
}
