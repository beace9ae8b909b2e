package dev.wordmill.cluster;

import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Starts, stops and deletes one sandbox. Each of these may be repeated, and follow a crash. */
@SuppressWarnings("try") // The lock is held, not used.
final class Sandbox {
  /** Enough for the NameNode's journal and the logs, so that files can be read and removed. */
  private static final long MEGABYTES_TO_START = 32;

  private static final int PORT_ATTEMPTS = 3;

  enum State {
    UP,
    DOWN,
    /** Some of a layer's daemons are running, or they are not ready yet. */
    PARTLY_UP
  }

  private final SandboxFolder folder;
  private final Processes processes;

  Sandbox(SandboxFolder folder) {
    this.folder = folder;
    this.processes = new Processes(folder.root());
  }

  /** Starts what is not yet running. Returns whether there was anything to do. */
  boolean start(HadoopHome home, UserSettings user, boolean withYarn) throws IOException {
    folder.createIfAbsent();
    try (Closeable lock = folder.lock()) {
      State yarn = state(Layer.YARN);
      boolean yarnWanted = withYarn || yarn != State.DOWN;
      Set<Layer> missing = EnumSet.noneOf(Layer.class);
      if (state(Layer.HDFS) != State.UP) {
        missing.add(Layer.HDFS);
      }
      if (yarnWanted && (yarn != State.UP || missing.contains(Layer.HDFS))) {
        missing.add(Layer.YARN);
      }
      // Clear away what a crash left, down to a configuration that sends jobs to a dead YARN.
      if (yarn != State.UP || !missing.isEmpty()) {
        end(missing.contains(Layer.HDFS) ? Layer.HDFS : Layer.YARN);
      }
      if (!missing.isEmpty()) {
        bringUp(missing, home, user);
      }
      // No daemon reads this, so it is brought up to date even if all were running.
      new SiteFiles(folder, user).writeLocalMode(home);
      if (!yarnWanted) {
        SiteFiles.removeYarn(folder);
      }
      return !missing.isEmpty();
    }
  }

  /** Stops a layer and what depends on it. Returns whether anything was running. */
  boolean stop(Layer layer) throws IOException {
    if (!folder.exists()) {
      // The folder may have been removed from under the daemons.
      return end(layer);
    }
    try (Closeable lock = folder.lock()) {
      return end(layer);
    }
  }

  void delete() throws IOException {
    try (Closeable lock = folder.lock()) {
      end(Layer.HDFS);
      folder.delete();
    }
  }

  State state(Layer layer) throws IOException {
    int down = stoppedDaemons(layer).size();
    if (down == Daemon.of(layer).size()) {
      return State.DOWN;
    }
    boolean ready = Files.exists(portsFile(layer)) && folder.runningConfiguration().isPresent();
    return down == 0 && ready ? State.UP : State.PARTLY_UP;
  }

  List<Daemon> runningDaemons() {
    return Arrays.stream(Daemon.values())
        .filter(daemon -> processes.find(daemon).isPresent())
        .toList();
  }

  List<Daemon> stoppedDaemons(Layer layer) {
    return Daemon.of(layer).stream().filter(daemon -> processes.find(daemon).isEmpty()).toList();
  }

  /** The ports of a layer that is up. */
  Ports ports(Layer layer) throws IOException {
    return Ports.load(portsFile(layer));
  }

  long freeMegabytes() throws IOException {
    return Files.getFileStore(folder.root()).getUsableSpace() >> 20;
  }

  private void bringUp(Set<Layer> layers, HadoopHome home, UserSettings user) throws IOException {
    requireHostName();
    if (layers.contains(Layer.HDFS)) {
      FileTrees.delete(folder.tmp());
    }
    if (freeMegabytes() < MEGABYTES_TO_START) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "%s: the disk has %d MB free, and the sandbox needs %d MB to start. Free some space.",
              folder.root(),
              freeMegabytes(),
              MEGABYTES_TO_START));
    }
    for (Path needed : List.of(folder.conf(), folder.logs(), folder.run(), folder.tmp())) {
      Files.createDirectories(needed);
    }
    for (int attempt = 1; ; attempt++) {
      try {
        Startup startup = new Startup(folder, home, processes, new SiteFiles(folder, user));
        for (Map.Entry<Layer, Ports> up : startup.start(layers, attempt == 1).entrySet()) {
          up.getValue().store(portsFile(up.getKey()));
        }
        return;
      } catch (IOException failure) {
        end(layers.contains(Layer.HDFS) ? Layer.HDFS : Layer.YARN);
        // A port that was free a moment ago may be taken, say by another sandbox's start.
        if (!(failure instanceof BindException) || attempt == PORT_ATTEMPTS) {
          throw user.isEmpty()
              ? failure
              : new IOException(
                  failure.getMessage() + ". Check your properties in " + user.folder(), failure);
        }
      }
    }
  }

  /** Hadoop looks this name up for every job, even though it then talks only to loopback. */
  private static void requireHostName() throws IOException {
    try {
      InetAddress.getLocalHost();
    } catch (UnknownHostException e) {
      throw new IOException(
          "Hadoop cannot look up this machine's name. "
              + "Add a line to /etc/hosts with 127.0.0.1 and the name that 'hostname' prints.",
          e);
    }
  }

  private boolean end(Layer lowest) throws IOException {
    List<ProcessHandle> ended = new ArrayList<>(processes.end(Layer.YARN));
    if (lowest == Layer.HDFS) {
      ended.addAll(processes.end(Layer.HDFS));
    }
    Processes.awaitReaping(ended);
    if (folder.exists()) {
      PlainPaths.remove(Layer.YARN, folder);
      SiteFiles.removeYarn(folder);
      Files.deleteIfExists(portsFile(Layer.YARN));
      if (lowest == Layer.HDFS) {
        folder.withdraw();
        PlainPaths.remove(Layer.HDFS, folder);
        Files.deleteIfExists(portsFile(Layer.HDFS));
      }
    }
    return !ended.isEmpty();
  }

  /** Written last in a start, so it also shows that the layer became ready. */
  private Path portsFile(Layer layer) {
    return folder.runFile(layer, ".ports");
  }
}
