package dev.wordmill.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.FixedSplits;
import dev.wordmill.Wordmill;
import dev.wordmill.Written;
import dev.wordmill.hadoop.fs.ClientSettings;
import dev.wordmill.hadoop.fs.HadoopStorage;
import dev.wordmill.options.Advice;
import dev.wordmill.options.JobProperties;
import dev.wordmill.options.Messages;
import dev.wordmill.options.ReportingOptions;
import dev.wordmill.options.WordcountOptions;
import dev.wordmill.output.OutputSettings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.log4j.Appender;
import org.apache.log4j.Logger;
import org.apache.log4j.SimpleLayout;
import org.apache.log4j.WriterAppender;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The two ways to run {@code wordcount}, both in this JVM and from the same arguments. */
enum Engine {
  EMBEDDED {
    @Override
    int run(Configuration site, PrintStream err, String[] args) {
      Messages messages = new Messages(err, new ReportingOptions(), Advice.COMMAND_LINE);
      return messages.configure(new CommandLine(new Embedded(site, messages))).execute(args);
    }
  },
  JOB {
    @Override
    int run(Configuration site, PrintStream err, String[] args) {
      return JobMain.run(site, err, args);
    }
  };

  // Beside a split size, these properties set the embedded engine's other sizes.
  static final String CHUNK_BYTES = "test.chunk.bytes";
  static final String THREADS = "test.threads";

  /** How a run ended: our own messages, and Hadoop's log. */
  record Run(int exitCode, String err, String log) {
    Run ok() {
      assertThat(exitCode).as("exit code, after:%n%s", err).isZero();
      return this;
    }

    /** The last number that the log shows after this text: the job's, not a task's. */
    long logged(String label) {
      Matcher numbers = Pattern.compile(Pattern.quote(label) + "(\\d+)").matcher(log);
      List<String> found = numbers.results().map(number -> number.group(1)).toList();
      assertThat(found).as("%s in:%n%s", label, log).isNotEmpty();
      return Long.parseLong(found.get(found.size() - 1));
    }
  }

  abstract int run(Configuration site, PrintStream err, String[] args);

  Run run(Configuration site, List<String> args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    StringWriter log = new StringWriter();
    Appender appender = new WriterAppender(new SimpleLayout(), log);
    Logger.getRootLogger().addAppender(appender);
    try {
      int exitCode = run(site, new PrintStream(err, true, UTF_8), args.toArray(new String[0]));
      return new Run(exitCode, err.toString(UTF_8), log.toString());
    } finally {
      Logger.getRootLogger().removeAppender(appender);
    }
  }

  @Command
  private static final class Embedded implements Callable<Integer> {
    @Mixin private WordcountOptions options = new WordcountOptions();

    private final Configuration site;
    private final Messages messages;

    Embedded(Configuration site, Messages messages) {
      this.site = site;
      this.messages = messages;
    }

    @Override
    public Integer call() throws IOException {
      String out = options.out();
      ClientSettings client = new ClientSettings(site, options.generic());
      JobProperties properties = new JobProperties(client);
      OutputSettings output = options.output(properties).withCodec(properties.codec());
      Wordmill.Builder builder =
          Wordmill.builder()
              .selection(options.selection(properties))
              .settings(options.settings(messages::warn))
              .storage(new HadoopStorage(client.configuration()));
      String splitBytes = client.get(FileInputFormat.SPLIT_MAXSIZE);
      if (splitBytes != null) {
        FixedSplits.apply(
            builder,
            Long.parseLong(splitBytes),
            client.configuration().getInt(CHUNK_BYTES, 64 << 10),
            client.configuration().getInt(THREADS, 2));
      }
      Written written = builder.build().wordcount(options.inputs(properties), out, output);
      messages.summary(written.summary(), written.distinctWords());
      return 0;
    }
  }
}
