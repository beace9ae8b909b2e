package dev.wordmill.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One attempt to bring up layers that are down. The caller cleans up after a failure. */
final class Startup {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final String NAMENODE_LISTENS = "NameNode RPC up at";
  private static final Path JAVA = Path.of(System.getProperty("java.home"));

  private final SandboxFolder folder;
  private final HadoopHome home;
  private final Processes processes;
  private final SiteFiles sites;
  private final List<DaemonProcess> launched = new ArrayList<>();
  private final long began = System.nanoTime();

  Startup(SandboxFolder folder, HadoopHome home, Processes processes, SiteFiles sites) {
    this.sites = sites;
    this.folder = folder;
    this.home = home;
    this.processes = processes;
  }

  /** Returns when the layers are ready, with the ports that each has taken. */
  Map<Layer, Ports> start(Set<Layer> layers, boolean usualPorts) throws IOException {
    Map<Layer, Ports> ports = new EnumMap<>(Layer.class);
    if (layers.contains(Layer.HDFS)) {
      Ports chosen = Ports.choose(Layer.HDFS, usualPorts);
      ports.put(Layer.HDFS, chosen);
      sites.writeHdfs(chosen, PlainPaths.create(Layer.HDFS, folder, home, JAVA));
    }
    PlainPaths plain = null;
    if (layers.contains(Layer.YARN)) {
      Ports chosen = Ports.choose(Layer.YARN, usualPorts);
      ports.put(Layer.YARN, chosen);
      FileTrees.delete(folder.yarn());
      plain = PlainPaths.create(Layer.YARN, folder, home, JAVA);
      sites.writeYarn(chosen, plain, processes.containerTag());
      launchYarn(Daemon.RESOURCEMANAGER, plain);
      launchYarn(Daemon.NODEMANAGER, plain);
    }
    DaemonProcess nameNode = null;
    if (layers.contains(Layer.HDFS)) {
      formatIfNew();
      nameNode = launchHdfs(Daemon.NAMENODE);
      // A new DataNode joins whichever NameNode has the port, for good. Be sure that it is ours.
      while (!nameNode.hasLogged(NAMENODE_LISTENS)) {
        waitFor(nameNode);
      }
      launchHdfs(Daemon.DATANODE);
    }
    if (plain != null) {
      launchYarn(Daemon.HISTORYSERVER, plain);
    }
    for (DaemonProcess daemon : launched) {
      while (!daemon.isReady()) {
        waitFor(daemon);
      }
    }
    if (nameNode != null) {
      folder.publish(nameNode.pid());
    }
    return ports;
  }

  /** Formats beside the final place, so that a folder there is always whole and is never redone. */
  private void formatIfNew() throws IOException {
    Path names = folder.hdfsNames();
    if (Files.exists(names)) {
      return;
    }
    if (Files.exists(folder.hdfsBlocks())) {
      throw new IOException(
          names
              + ": the index of HDFS is missing. Restore it from a backup,"
              + " or give up the files with 'wordmill cluster delete'.");
    }
    Path draft = names.resolveSibling("name.new");
    FileTrees.delete(draft);
    DaemonProcess format =
        DaemonProcess.launch(
            Daemon.NAMENODE,
            processes.tag(Daemon.NAMENODE),
            folder,
            home,
            JAVA,
            "-Ddfs.namenode.name.dir=" + draft.toFile().toURI(),
            "-format",
            "-nonInteractive");
    while (format.isAlive()) {
      waitFor(format);
    }
    if (!format.succeeded()) {
      throw format.death();
    }
    Files.move(draft, names, StandardCopyOption.ATOMIC_MOVE);
  }

  private DaemonProcess launchHdfs(Daemon daemon) throws IOException {
    DaemonProcess process = DaemonProcess.launch(daemon, processes.tag(daemon), folder, home, JAVA);
    launched.add(process);
    return process;
  }

  private void launchYarn(Daemon daemon, PlainPaths plain) throws IOException {
    launched.add(
        DaemonProcess.launch(
            daemon, processes.tag(daemon), plain.folder(), plain.home(), plain.java()));
  }

  /** Lets a moment pass, unless a daemon has died or time has run out. */
  private void waitFor(DaemonProcess awaited) throws IOException {
    for (DaemonProcess daemon : launched) {
      if (!daemon.isAlive()) {
        throw daemon.death();
      }
    }
    if (System.nanoTime() - began > PATIENCE.toNanos()) {
      throw awaited.lateness();
    }
    Processes.pause();
  }
}
