package dev.wordmill.cli.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.CannotCompileException;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.expr.ExprEditor;
import javassist.expr.MethodCall;

/**
 * HDFS, YARN and the key server on Kerberos, with three workers. Each daemon is a process of the
 * installation's Hadoop, on loopback. Their settings are in the resource folder {@code cluster}.
 */
final class SecureCluster implements AutoCloseable {
  static final Path INSTALLATION = Path.of(System.getProperty("wordmill.home"));
  static final Path RESOURCES =
      Path.of(System.getProperty("wordmill.checkout"), "cli/src/test/resources/cluster");

  private static final List<String> SITE_FILES =
      List.of(
          "core-site",
          "hdfs-site",
          "kms-site",
          "kms-acls",
          "yarn-site",
          "mapred-site",
          "capacity-scheduler");
  private static final Pattern PLACEHOLDER = Pattern.compile("@(port:)?(\\w+)@");

  private final List<Server> servers = new ArrayList<>();
  private final List<Worker> workers = new ArrayList<>();
  private final Kdc kdc;
  private final Path folder;
  private final String classPath;

  /** One machine of the cluster. */
  record Worker(Server dataNode, Server nodeManager) {
    /** The JVMs whose command line holds this text. */
    Stream<TaskAttempt> running(String text) {
      return TaskAttempt.among(nodeManager.process().descendants(), text);
    }

    void kill() {
      nodeManager.close();
      dataNode.close();
    }
  }

  /** Writes the settings, with {@code more} in {@code core-site.xml}. */
  SecureCluster(Kdc kdc, Map<String, String> more) throws Exception {
    this.kdc = kdc;
    folder = kdc.withoutTicket().directory();
    classPath = conf() + ":" + kdc.withoutTicket().run("hadoop classpath").ok().out().strip();
    Path libexec = INSTALLATION.resolve("hadoop/libexec");
    Map<String, String> values = new HashMap<>();
    values.put("folder", folder.toString());
    values.put("daemon", Kdc.DAEMON);
    values.put("web", Kdc.WEB);
    values.put("keytab", kdc.keytab().toString());
    values.put("classPath", classPath.replace(':', ','));
    values.put(
        "containerOptions",
        String.join(
            " ",
            "@" + libexec.resolve("jvm.options"),
            loopbackAgent(),
            kdc.jvmOptions(),
            TestSandbox.QUICK_JVM));
    for (String name : SITE_FILES) {
      Map<String, String> settings = new TreeMap<>(name.equals("core-site") ? more : Map.of());
      settings.putAll(read(name, values));
      writeSiteFile(conf().resolve(name + ".xml"), settings);
    }
    doWithoutNativeLibrary();
  }

  private static Map<String, String> read(String name, Map<String, String> values)
      throws IOException {
    String filled =
        PLACEHOLDER
            .matcher(Files.readString(RESOURCES.resolve(name + ".properties")))
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group(1) == null
                            ? values.get(found.group(2))
                            : values.computeIfAbsent(
                                found.group(), port -> "" + Server.freePort())));
    return filled
        .lines()
        .filter(line -> line.matches("\\w.*"))
        .map(line -> line.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  static void writeSiteFile(Path file, Map<String, String> settings) throws IOException {
    StringBuilder xml = new StringBuilder("<configuration>\n");
    settings.forEach(
        (name, value) ->
            xml.append(
                "<property><name>%s</name><value>%s</value></property>\n".formatted(name, value)));
    Files.createDirectories(file.getParent());
    Files.writeString(file, xml + "</configuration>\n");
  }

  /**
   * On Kerberos, the shuffle checks which local user owns a map's output, through a native library
   * that Hadoop's jars lack. Here all are one user, so a copy of the class without that check
   * serves.
   */
  private void doWithoutNativeLibrary() throws Exception {
    ClassPool classes = new ClassPool(true);
    classes.appendPathList(classPath);
    CtClass secureFiles = classes.get("org.apache.hadoop.io.SecureIOUtils");
    secureFiles.instrument(
        new ExprEditor() {
          @Override
          public void edit(MethodCall call) throws CannotCompileException {
            if (call.getMethodName().equals("isSecurityEnabled")) {
              call.replace("$_ = false;");
            }
          }
        });
    secureFiles.writeFile(conf().toString());
  }

  /** The shuffle and the application master have no setting for their address. */
  private static String loopbackAgent() {
    return "-javaagent:" + INSTALLATION.resolve("hadoop/libexec/wordmill-inside.jar");
  }

  /** Returns when the daemons are up, and {@code text} lies in each kind of folder. */
  void start(Path text) {
    Server keys = daemon("kms", "crypto.key.kms.server.KMSWebServer", "-Dkms.config.dir=" + conf());
    Server resourceManager =
        daemon("resourcemanager", "yarn.server.resourcemanager.ResourceManager", "");
    as(Kdc.DAEMON).run("hadoop org.apache.hadoop.hdfs.server.namenode.NameNode -format").ok();
    daemon("namenode", "hdfs.server.namenode.NameNode", "");
    for (String name : List.of("worker1", "worker2", "worker3")) {
      String own = "-Dworker=" + name + " ";
      workers.add(
          new Worker(
              daemon(name + "-datanode", "hdfs.server.datanode.DataNode", own),
              daemon(
                  name + "-nodemanager",
                  "yarn.server.nodemanager.NodeManager",
                  own + loopbackAgent())));
    }
    keys.awaitLine("Started @");
    workers.forEach(worker -> worker.dataNode().awaitLine("Successfully sent block report"));
    String prepare =
        "java $HADOOP_OPTS -cp '%s' '%s' '%s'"
            .formatted(classPath, RESOURCES.resolve("PrepareHdfs.java"), text);
    assertThat(as(Kdc.DAEMON).run(prepare).ok().out().lines())
        .as("which folders are encrypted, and which erasure-coded")
        .containsExactly("/plain false false", "/striped false true", "/zone true false");
    daemon("history", "mapreduce.v2.hs.JobHistoryServer", "")
        .awaitLine("Instantiated HistoryClientService");
    resourceManager.awaitLine("Transitioned to active state");
    workers.forEach(worker -> worker.nodeManager().awaitLine("Registered with ResourceManager"));
  }

  private Server daemon(String name, String mainClass, String options) {
    Path hadoop = INSTALLATION.resolve("hadoop");
    String first = name.equals("kms") ? INSTALLATION.resolveSibling("kms") + "/*:" : "";
    Shell shell =
        kdc.withoutTicket()
            .with("CLASSPATH", first + classPath + ":" + hadoop.resolve("share/hadoop/hdfs"));
    String command =
        "java '@%1$s/jvm.options' '-Dlog4j.configuration=file:%1$s/daemon-log4j.properties' -Djava.io.tmpdir=\"$PWD\" $HADOOP_OPTS %2$s org.apache.hadoop.%3$s"
            .formatted(hadoop.resolve("libexec"), options, mainClass);
    Server server = Server.start(shell, name, command);
    servers.add(server);
    return server;
  }

  Path conf() {
    return folder.resolve("conf");
  }

  /** A terminal on a machine that is set up for this cluster. */
  Shell as(String principal) {
    return kdc.logIn(principal).with("HADOOP_CONF_DIR", conf().toString());
  }

  List<Worker> workers() {
    return workers;
  }

  @Override
  public void close() {
    servers.forEach(Server::close);
  }
}
