package dev.wordmill.cli.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import dev.wordmill.cli.page.Browser;
import java.io.IOException;
import java.io.Reader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Who can reach a sandbox that has a YARN job in mid-run, and what is left when it stops. Its owner
 * has edited Hadoop's files, in ways that must work and in ways that must not.
 */
@EnabledOnOs(value = OS.LINUX, disabledReason = "finds processes and sockets through /proc")
@TestMethodOrder(OrderAnnotation.class)
final class SafetyIT {
  private static final int LAST = Integer.MAX_VALUE;
  private static final String USER = System.getProperty("user.name");
  private static final String FILE = "/webhdfs/v1/user/" + USER + "/input/a.txt?user.name=" + USER;
  private static final String TEXT = "the mill turns the wheel\n";
  private static final String LOCAL = "Host: localhost";

  /** Each would open or break an ordinary Hadoop. */
  private static final Map<String, List<String>> OWNED =
      Map.of(
          "core-site.xml",
          List.of("fs.default.name=file:///", "hadoop.http.filter.initializers=absent.Filter"),
          "hdfs-site.xml",
          List.of(
              "dfs.namenode.http-bind-host=0.0.0.0",
              "dfs.name.dir=/dev/null",
              "dfs.namenode.plugins=",
              "dfs.datanode.httpserver.filter.handlers=${nothing}"),
          "yarn-site.xml",
          List.of(
              "yarn.nodemanager.admin-env.JDK_JAVA_OPTIONS=-Dno=agent",
              "yarn.webapp.enable-rest-app-submissions=true"),
          "mapred-site.xml",
          List.of(
              "yarn.app.mapreduce.am.command-opts=-javaagent:absent.jar",
              "mapreduce.admin.map.child.java.opts=-Dno=tag"));

  private static final Properties PORTS = new Properties();
  private static TestSandbox sandbox;
  private static String applicationId;
  private static String saidAtStart;

  @BeforeAll
  static void startAJob(@TempDir Path scratch) throws IOException {
    sandbox = TestSandbox.down(scratch);
    for (Map.Entry<String, List<String>> file : OWNED.entrySet()) {
      sandbox.edit(file.getKey(), file.getValue().toArray(String[]::new));
    }
    sandbox.edit(
        "core-site.xml",
        "hadoop.proxyuser." + USER + ".hosts=*",
        "hadoop.proxyuser." + USER + ".groups=*");
    sandbox.edit(
        "capacity-scheduler.xml",
        "yarn.scheduler.capacity.root.queues=default,hive",
        "yarn.scheduler.capacity.root.default.capacity=10",
        "yarn.scheduler.capacity.root.hive.capacity=90");
    sandbox.edit("mapred-site.xml", "mapred.job.queue.name=hive");
    saidAtStart = sandbox.start("wordmill cluster start --yarn").err();
    for (String layer : List.of("hdfs", "yarn")) {
      try (Reader in =
          Files.newBufferedReader(sandbox.folder().resolve("run/" + layer + ".ports"))) {
        PORTS.load(in);
      }
    }
    sandbox
        .run(
            """
            javac -cp "$(hadoop classpath)" -d classes "$PROGRAMS/Linger.java"
            jar cf linger.jar -C classes .
            hdfs dfs -put "$EXAMPLE/input" input
            hadoop jar linger.jar Linger input
            """)
        .ok();
    Shell.waitUntil(
        "two mappers run at once",
        () ->
            sandbox.processes().stream()
                    .filter(process -> process.info().command().orElse("").endsWith("/sleep"))
                    .count()
                == 2);
    String application =
        ask("RESOURCEMANAGER_WEB", "GET /ws/v1/cluster/apps", LOCAL, "Accept: application/json");
    applicationId = first("(application_[0-9_]+)", application);
    Path logs = sandbox.folder().resolve("yarn/logs").resolve(applicationId);
    String log =
        sandbox.shell().with("LOGS", logs.toString()).run("cat \"$LOGS\"/*01/syslog").ok().out();
    PORTS.setProperty("JOB_WEB", first("Web app mapreduce started at ([0-9]+)", log));
  }

  @AfterAll
  static void delete() {
    sandbox.close();
  }

  @Test
  void startNamesThePropertiesThatItIgnores() {
    assertThat(saidAtStart.lines().filter(line -> line.startsWith("  ")).map(String::strip))
        .containsExactlyInAnyOrderElementsOf(
            OWNED.values().stream()
                .flatMap(List::stream)
                .map(property -> property.substring(0, property.indexOf('=')))
                .toList());
  }

  @Test
  void otherPropertiesTakeEffect() {
    String lines =
        """
        yarn queue -status hive
        yarn rmadmin -getGroups hadoop
        export HADOOP_PROXY_USER=hadoop
        hdfs dfs -mkdir /proxied
        hdfs dfs -stat 'made by %u' /proxied
        """;

    assertThat(sandbox.run(lines).ok().out())
        .contains("Capacity : 90.00%", "hadoop : supergroup", "made by hadoop");
  }

  @Test
  void everyListeningSocketIsOnLoopback() throws IOException {
    List<InetSocketAddress> sockets = listeningSockets();

    assertThat(sockets).allMatch(socket -> socket.getAddress().isLoopbackAddress());
    // The listing has the sockets that Hadoop would open on every interface.
    assertThat(Sockets.listening(sandbox.process("MRAppMaster"))).hasSize(3);
    assertThat(sockets).anyMatch(socket -> socket.getPort() == port("SHUFFLE"));
  }

  @Test
  void anotherUserIsTurnedAwayAtEveryPort() throws IOException {
    List<Integer> ports = listeningSockets().stream().map(InetSocketAddress::getPort).toList();
    assertThat(ports)
        .containsAll(PORTS.stringPropertyNames().stream().map(SafetyIT::port).toList());

    assertThat(Caller.NOBODY.knock(sandbox.shell(), ports, 30))
        .containsExactlyInAnyOrderElementsOf(ports.stream().map(port -> port + " closed").toList());
    assertThat(Caller.ROOT.knock(sandbox.shell(), ports, 1))
        .containsExactlyInAnyOrderElementsOf(ports.stream().map(port -> port + " open").toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "NAMENODE_WEB /dfshealth.html",
        "DATANODE_WEB /datanode.html",
        "RESOURCEMANAGER_WEB /cluster",
        "NODEMANAGER_WEB /node",
        "HISTORY_WEB /jobhistory",
        "JOB_WEB /mapreduce"
      })
  void webServerShowsItsPagesButOnlyToThisMachinesNames(String page) throws IOException {
    String server = page.substring(0, page.indexOf(' '));
    String get = "GET" + page.substring(server.length());

    assertThat(ask(server, get, LOCAL)).startsWith("HTTP/1.1 200").contains("<html");
    assertThat(ask(server, get, "Host: localhost.example.org")).startsWith("HTTP/1.1 403");
    assertThat(ask(server, get, LOCAL, "Origin: http://example.org")).startsWith("HTTP/1.1 403");
  }

  @Test
  void jobsPagesShowThroughYarn() throws IOException {
    assertThat(ask("RESOURCEMANAGER_WEB", "GET /proxy/" + applicationId + "/", LOCAL))
        .startsWith("HTTP/1.1 200")
        .contains("linger.jar");
  }

  @Test
  void noRequestSubmitsAJobAndNoOtherSiteChangesAFile() throws IOException {
    String header = "X-XSRF-HEADER: anything";
    String site = "Origin: http://localhost:3000";
    assertThat(
            List.of(
                ask("RESOURCEMANAGER_WEB", "POST /ws/v1/cluster/apps/new-application", LOCAL),
                ask("RESOURCEMANAGER_WEB", "POST /ws/v1/cluster/apps", LOCAL),
                ask("JOB_WEB", "PUT /ws/v1/mapreduce/jobs", LOCAL),
                ask("NAMENODE_WEB", "DELETE " + FILE + "&op=DELETE", LOCAL, header, site),
                ask("NAMENODE_WEB", "DELETE " + FILE + "&op=DELETE", "Host: example.org", header),
                ask(
                    "NAMENODE_WEB",
                    "POST " + FILE + "&op=TRUNCATE&newlength=0",
                    LOCAL,
                    header,
                    site),
                ask("DATANODE_WEB", "OPTIONS " + onDataNode("CREATE"), LOCAL, site),
                ask(
                    "DATANODE_WEB",
                    "PUT " + onDataNode("CREATE&overwrite=true"),
                    LOCAL,
                    header,
                    site),
                ask("NAMENODE_WEB", "GET /fsck?path=/&delete=1", LOCAL, "Sec-Fetch-Site: none")))
        .allMatch(answer -> answer.startsWith("HTTP/1.1 403") && answer.contains("The sandbox"));

    assertThat(ask("DATANODE_WEB", "GET " + onDataNode("OPEN"), LOCAL)).endsWith("\r\n" + TEXT);
  }

  @Test
  void ownersProgramWritesThroughWebHdfs() {
    String lines =
        """
        echo first | hdfs dfs -put - "$WEB/written"
        echo second | hdfs dfs -appendToFile - "$WEB/written"
        hdfs dfs -cat /written
        """;
    Shell shell = sandbox.shell().with("WEB", "webhdfs://localhost:" + port("NAMENODE_WEB"));

    assertThat(shell.run(lines).ok().out()).isEqualTo("first\nsecond\n");
  }

  @Test
  void hdfsPageUploadsAFile(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("uploaded.txt"), TEXT);
    try (Browser browser = new Browser()) {
      browser.visit("http://localhost:" + port("NAMENODE_WEB") + "/explorer.html#/user/" + USER);
      Shell.waitUntil("the folder shows", () -> browser.texts("#panel a").contains("input"));
      browser.find("#btn-upload-files").click();
      browser.find("#modal-upload-file-input").sendKeys(file.toString());
      browser.find("#modal-upload-file-button").click();
      Shell.waitUntil("the upload ends", () -> !browser.find("#modal-upload-file").isDisplayed());
    }

    assertThat(sandbox.run("hdfs dfs -cat uploaded.txt").ok().out()).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"site.test", "localhost"})
  void pageOfAnotherSiteCanNeitherChangeNorReadAFile(String siteName) throws IOException {
    assumeTrue(sandbox.run("command -v chromium").exitCode() == 0, "needs chromium on the PATH");
    String dataNode = "http://localhost:" + port("DATANODE_WEB");
    byte[] page =
        """
        <script type="module">
          await fetch('%s', {method: 'POST', mode: 'no-cors', body: 'added'}).catch(() => {});
          await fetch('%s', {method: 'PUT', body: 'replaced'}).catch(() => {});
          const read = await fetch('%s').then(answer => answer.text(), () => 'nothing');
          document.documentElement.textContent = 'The page read ' + read;
        </script>
        """
            .formatted(
                dataNode + onDataNode("APPEND"),
                dataNode + onDataNode("CREATE&overwrite=true"),
                dataNode + onDataNode("OPEN"))
            .getBytes(UTF_8);
    HttpServer site =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    site.start();
    try {
      String browser =
          """
          chromium --headless --disable-gpu --no-first-run --disable-background-networking \
            --disable-component-update --user-data-dir=profile $([ "$EUID" != 0 ] || echo --no-sandbox) \
            --host-resolver-rules='MAP site.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost' \
            --virtual-time-budget=10000 --dump-dom http://\
          """;
      assertThat(sandbox.run(browser + siteName + ":" + site.getAddress().getPort()).ok().out())
          .contains("The page read nothing");
    } finally {
      site.stop(0);
    }
    assertThat(ask("DATANODE_WEB", "GET " + onDataNode("OPEN"), LOCAL)).endsWith("\r\n" + TEXT);
  }

  @Test
  void hadoopsOwnToolsStillGetThrough() {
    assertThat(sandbox.run("hdfs fsck /; mapred job -list").ok().out())
        .contains("is HEALTHY", "linger.jar", "RUNNING");
    assertThat(sandbox.run("yarn app -list").ok().out()).contains(applicationId, "root.hive");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mapred --daemon", "mr-jobhistory-daemon.sh"})
  void historyServerStartsWithYarnAndDoesNotTakeItsJobsDown(String command) throws IOException {
    assertThat(sandbox.start(command + " start historyserver").out()).contains("JobHistoryServer");
    assertThat(sandbox.run(command + " stop historyserver").err()).contains("Run 'stop-yarn.sh'");
    assertThat(sandbox.process("MRAppMaster").isAlive()).isTrue();
  }

  @Test
  @Order(LAST)
  void stopEndsOrphanedContainersAndNoBystander() throws IOException {
    Process reader =
        new ProcessBuilder("tail", "-f", sandbox.folder().resolve("logs/namenode.log").toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      sandbox.crash(List.of(sandbox.process("NodeManager")));
      assertThat(sandbox.run("wordmill cluster status").exitCode()).isEqualTo(1);

      sandbox.run("stop-yarn.sh").ok();

      assertThat(sandbox.processes())
          .containsExactlyInAnyOrder(sandbox.process("NameNode"), sandbox.process("DataNode"));
      assertThat(sandbox.run("wordmill cluster status").ok().out())
          .containsPattern("YARN +not running");
      assertThat(sandbox.conf().resolve("mapred-site.xml"))
          .content()
          .contains("mapred.job.queue.name")
          .doesNotContain("mapreduce.framework.name", "address");

      sandbox.run("wordmill cluster stop").ok();

      assertThat(sandbox.processes()).isEmpty();
      assertThat(reader.isAlive()).isTrue();
    } finally {
      reader.destroy();
    }
  }

  private static List<InetSocketAddress> listeningSockets() throws IOException {
    List<InetSocketAddress> sockets = new ArrayList<>();
    for (ProcessHandle process : sandbox.processes()) {
      sockets.addAll(Sockets.listening(process));
    }
    return sockets;
  }

  private static String first(String pattern, String text) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).as("%s in %s", pattern, text).isTrue();
    return found.group(1);
  }

  private static String onDataNode(String operation) {
    return FILE + "&namenoderpcaddress=localhost:" + port("NAMENODE") + "&op=" + operation;
  }

  private static int port(String name) {
    return Integer.parseInt(PORTS.getProperty(name));
  }

  /** By hand, because the JDK's clients do not let a caller set Host or Origin. */
  private static String ask(String server, String request, String... headers) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port(server))) {
      socket.setSoTimeout(60_000);
      String head = request + " HTTP/1.1\r\nConnection: close\r\n" + String.join("\r\n", headers);
      socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
