package dev.wordmill.cli;

import dev.wordmill.Resources;
import dev.wordmill.Wordmill;
import dev.wordmill.Written;
import dev.wordmill.count.CountSettings;
import dev.wordmill.options.JobProperties;
import dev.wordmill.options.ResourceOptions;
import dev.wordmill.options.UsageException;
import dev.wordmill.options.WordcountOptions;
import dev.wordmill.output.OutputSettings;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code wordmill wordcount}. */
@Command(
    name = "wordcount",
    description = "Write the result folder of Hadoop's wordcount, on this machine.")
final class WordcountCommand implements Callable<Integer> {
  @Mixin private WordcountOptions options = new WordcountOptions();
  @Mixin private ResourceOptions resourceOptions = new ResourceOptions();

  private final Session session;

  WordcountCommand(Session session) {
    this.session = session;
  }

  @Override
  public Integer call() throws IOException {
    String out = options.out();
    Resources resources = resourceOptions.resources();
    HadoopAccess hadoop = new HadoopAccess(options.generic());
    JobProperties properties = hadoop.properties();
    OutputSettings output = options.output(properties).withCodec(properties.codec());
    try {
      output.checkLocalLimits();
    } catch (IllegalArgumentException e) {
      throw new UsageException("--reducers or mapreduce.job.reduces", e);
    }
    CountSettings settings = options.settings(session.messages()::warn);
    session.messages().run().setSettings(settings);
    Wordmill.Builder engine =
        Wordmill.builder()
            .selection(options.selection(properties))
            .settings(settings)
            .resources(resources)
            .storage(hadoop.storage())
            .progress(session.progress());
    options.prepareSummary().forEach(engine::alsoWriting);
    Written written = engine.build().wordcount(options.inputs(properties), out, output);
    session.messages().summary(written.summary(), written.distinctWords());
    return 0;
  }
}
