package dev.wordmill.cluster;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** The port numbers that one layer of a sandbox was started with. */
final class Ports {
  private final Properties numbers = new Properties();

  private Ports() {}

  /** Picks a free number for each port of a layer: the usual one, if wanted and free. */
  static Ports choose(Layer layer, boolean preferUsual) throws IOException {
    Ports ports = new Ports();
    // All are held until the end, so that no number is given out twice.
    List<ServerSocket> held = new ArrayList<>();
    try {
      for (Port port : Port.values()) {
        if (port.layer == layer) {
          ServerSocket socket = listen(preferUsual ? port.usual : 0);
          held.add(socket);
          ports.numbers.setProperty(port.name(), Integer.toString(socket.getLocalPort()));
        }
      }
    } finally {
      for (ServerSocket socket : held) {
        socket.close();
      }
    }
    return ports;
  }

  private static ServerSocket listen(int wanted) throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try {
      return new ServerSocket(wanted, 1, loopback);
    } catch (BindException taken) {
      return new ServerSocket(0, 1, loopback);
    }
  }

  static Ports load(Path file) throws IOException {
    Ports ports = new Ports();
    try (Reader reader = Files.newBufferedReader(file)) {
      ports.numbers.load(reader);
    }
    return ports;
  }

  void store(Path file) throws IOException {
    StringWriter text = new StringWriter();
    numbers.store(text, null);
    FileTrees.replace(file, text.toString());
  }

  String number(Port port) {
    return numbers.getProperty(port.name());
  }

  /** The numbers, keyed by the names of their {@link Port}s. */
  Map<String, String> byName() {
    Map<String, String> byName = new HashMap<>();
    numbers.stringPropertyNames().forEach(name -> byName.put(name, numbers.getProperty(name)));
    return byName;
  }
}
