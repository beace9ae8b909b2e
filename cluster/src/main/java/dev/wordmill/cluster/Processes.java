package dev.wordmill.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds and ends the processes of one sandbox.
 *
 * <p>Each has a tag on its command line that is derived from the sandbox's folder. Nothing is ever
 * signalled on the word of a pid file, so a lost or stale one does no harm.
 */
final class Processes {
  private static final Duration POLL = Duration.ofMillis(25);
  private static final Duration ORDERLY_EXIT = Duration.ofSeconds(2);
  private static final Duration REAPING = Duration.ofSeconds(2);
  private static final Duration FORCED_EXIT = Duration.ofSeconds(20);

  private final String tagPrefix;

  Processes(Path folder) {
    UUID sandbox = UUID.nameUUIDFromBytes(folder.toString().getBytes(UTF_8));
    tagPrefix = "-Dwordmill.process=" + sandbox + "/";
  }

  String tag(Daemon daemon) {
    return tagPrefix + daemon.lowerCaseName();
  }

  String containerTag() {
    return tagPrefix + "container";
  }

  boolean isRunning(Daemon daemon, long pid) {
    return ProcessHandle.of(pid).filter(process -> carries(process, tag(daemon))).isPresent();
  }

  Optional<ProcessHandle> find(Daemon daemon) {
    return tagged(List.of(tag(daemon))).findFirst();
  }

  /** Ends a layer's processes and all that they started. Returns those that it ended. */
  List<ProcessHandle> end(Layer layer) throws IOException {
    List<String> tags = new ArrayList<>(Daemon.of(layer).stream().map(this::tag).toList());
    if (layer == Layer.YARN) {
      tags.add(containerTag());
    }
    List<ProcessHandle> ended = new ArrayList<>();
    // Look again after each round: a NodeManager may launch a container as it dies.
    for (List<ProcessHandle> found = withChildren(tags);
        !found.isEmpty();
        found = withChildren(tags)) {
      ended.addAll(found);
      // YARN keeps nothing that an orderly exit would save, and takes many seconds over one.
      if (layer == Layer.HDFS) {
        found.forEach(ProcessHandle::destroy);
        await(found, Processes::runs, ORDERLY_EXIT);
      }
      found.forEach(ProcessHandle::destroyForcibly);
      List<Long> left = await(found, Processes::runs, FORCED_EXIT);
      if (!left.isEmpty()) {
        throw new IOException("cannot end the sandbox's processes " + left + ". Are they yours?");
      }
    }
    return ended;
  }

  /**
   * Gives init a moment to take dead processes off the lists of jps and ps. Not every init does.
   */
  static void awaitReaping(List<ProcessHandle> ended) throws IOException {
    await(ended, ProcessHandle::isAlive, REAPING);
  }

  static void pause() throws InterruptedIOException {
    try {
      Thread.sleep(POLL.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for the sandbox.");
    }
  }

  private static List<ProcessHandle> withChildren(List<String> tags) {
    return tagged(tags)
        .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
        .distinct()
        .toList();
  }

  private static Stream<ProcessHandle> tagged(List<String> tags) {
    return ProcessHandle.allProcesses()
        .filter(process -> tags.stream().anyMatch(tag -> carries(process, tag)));
  }

  private static boolean carries(ProcessHandle process, String tag) {
    return commandLine(process).contains(" " + tag + " ");
  }

  /** A process that has died but is not yet reaped counts as alive, but has no command line. */
  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && !commandLine(process).isEmpty();
  }

  /** Waits until no process is pending. Returns the pids that still are when the time is up. */
  private static List<Long> await(
      List<ProcessHandle> processes, Predicate<ProcessHandle> pending, Duration patience)
      throws IOException {
    long start = System.nanoTime();
    while (true) {
      List<Long> left = processes.stream().filter(pending).map(ProcessHandle::pid).toList();
      if (left.isEmpty() || System.nanoTime() - start > patience.toNanos()) {
        return left;
      }
      pause();
    }
  }

  private static String commandLine(ProcessHandle process) {
    return process.info().commandLine().orElse("");
  }
}
