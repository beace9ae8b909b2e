package dev.wordmill.cli.explore;

import static java.util.Objects.requireNonNull;

import dev.wordmill.Progress;
import dev.wordmill.Resources;
import dev.wordmill.Summary;
import dev.wordmill.Wordmill;
import dev.wordmill.cli.results.OutputFormat;
import dev.wordmill.corpus.StoredCorpus;
import dev.wordmill.listing.InputListing;
import dev.wordmill.options.Messages;
import dev.wordmill.sort.SpillFolder;
import dev.wordmill.words.WordRules;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Reads the corpus, and then answers requests about it on any thread. It must be closed. */
public final class Explorer implements Closeable {
  private final Invocation invocation;
  private final Resources resources;
  private final Messages messages;
  private final SpillFolder folder;
  private final Tables tables;
  private final Gauge reading = new Gauge();
  private final CompletableFuture<Ready> ready = new CompletableFuture<>();
  private @Nullable StoredCorpus stored;

  /** All that exists once the input has been read. */
  private record Ready(Overview overview, Questions questions, Evidence evidence) {}

  public Explorer(Invocation invocation, Resources resources, Messages messages)
      throws IOException {
    this.invocation = invocation;
    this.resources = resources;
    this.messages = messages;
    folder = new SpillFolder(resources.tempDir());
    tables = new Tables(folder);
  }

  /** A name for a file that only the user can read, and that is removed at the end. */
  public Path newPrivateFile() throws IOException {
    return folder.newFile();
  }

  /** Requests wait until this has returned, and hear of its failure. */
  public void read(InputListing files, Progress inTerminal) throws IOException {
    reading.alsoTell(inTerminal);
    try {
      AtomicReference<Summary> summary = new AtomicReference<>();
      Wordmill wordmill =
          Wordmill.builder()
              .settings(invocation.settings().withNgram(1))
              .resources(resources)
              .progress(reading)
              .build();
      StoredCorpus corpus = wordmill.store(files, summary::set);
      stored = corpus;
      Summary read = requireNonNull(summary.get());
      Overview overview = new Overview(invocation, read, corpus, firstStopLists(corpus));
      ready.complete(
          new Ready(overview, new Questions(invocation, read), new Evidence(corpus, read)));
      messages.summaryOfWords(read);
    } catch (IOException | RuntimeException | Error e) {
      ready.completeExceptionally(e);
      throw e;
    }
  }

  private List<String> firstStopLists(StoredCorpus corpus) throws IOException {
    WordRules rules = invocation.settings().words();
    boolean hasChosen =
        !rules.builtInStopWords().isEmpty()
            || !invocation.stopWordFiles().isEmpty()
            || !rules.only().isEmpty();
    return hasChosen
        ? rules.builtInStopWords()
        : StopLists.thatFit(rules, engineFor(corpus, Progress.NONE));
  }

  private Engine engineFor(StoredCorpus corpus, Progress progress) {
    return new Engine(
        corpus, resources.withMemory(resources.memoryBytes() - corpus.heapBytes()), progress);
  }

  Gauge gaugeFor(Request request) {
    return request.path().equals("corpus") ? reading : new Gauge();
  }

  Reply answer(Request request, Gauge gauge) throws IOException, InterruptedException {
    Ready all = awaitReady();
    if (request.path().equals("corpus")) {
      return all.overview();
    } else if (request.path().equals("passage")) {
      return all.evidence().passage(request);
    }
    Question question = all.questions().of(request);
    Table table = tables.of(question, engineFor(all.overview().corpus(), gauge));
    Excerpt excerpt = Excerpt.of(table, request);
    return new TableReply(
        question.command(), table, excerpt, all.evidence().anchorsOf(table, excerpt));
  }

  /** Writes a question's whole table as its command would. */
  void save(Request request, OutputStream out) throws IOException, InterruptedException {
    OutputFormat format =
        OutputFormat.valueOf(request.choice("format", "csv", "xlsx").toUpperCase(Locale.ROOT));
    Ready all = awaitReady();
    Table table =
        tables.of(all.questions().of(request), engineFor(all.overview().corpus(), Progress.NONE));
    format.write(table.sheet(), out);
  }

  private Ready awaitReady() throws IOException, InterruptedException {
    try {
      return ready.get();
    } catch (ExecutionException e) {
      throw new IOException(describe(requireNonNull(e.getCause())), e);
    }
  }

  /** What the page says of a failure. */
  String describe(Throwable failure) {
    return failure instanceof IllegalArgumentException
        ? String.valueOf(failure.getMessage())
        : String.join("\n", messages.describe(failure));
  }

  @Override
  public void close() {
    folder.close();
    if (stored != null) {
      stored.close();
    }
  }
}
