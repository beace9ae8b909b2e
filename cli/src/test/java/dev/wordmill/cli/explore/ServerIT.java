package dev.wordmill.cli.explore;

import static dev.wordmill.cli.explore.Visit.array;
import static dev.wordmill.cli.explore.Visit.object;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Caller;
import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Who may ask {@code explore}, how it ends, and what it leaves. */
@EnabledOnOs(OS.LINUX)
final class ServerIT {
  private Shell shell;

  @BeforeEach
  void writeCorpus(@TempDir Path scratch) throws IOException {
    shell = TestSandbox.down(scratch).shell();
    shell.run("echo confidential plans >a.txt").ok();
  }

  /** Sends a request as it is written, and returns all of the answer. */
  private static String send(Visit visit, String request, String... headers) throws IOException {
    try (Socket socket = new Socket(visit.address.getHost(), visit.address.getPort())) {
      String text =
          request
              + " HTTP/1.1\r\n"
              + String.join("\r\n", headers)
              + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  @Test
  void onlyARequestWithTheSecretFromItsOwnPageIsAnswered() throws IOException {
    try (Visit visit = new Visit(shell, "a.txt")) {
      String secret = visit.address.getPath();
      String host = "Host: " + visit.address.getAuthority();
      String asked = "GET " + secret + "top";
      assertThat(send(visit, asked, host))
          .contains(
              "confidential", "same-origin", "no-referrer", "no-store", "frame-ancestors 'none'")
          .doesNotContainIgnoringCase("Access-Control", "Cookie");
      assertThat(send(visit, asked, "Host: localhost:" + visit.address.getPort()))
          .contains("confidential");
      assertThat(send(visit, "GET " + secret, host))
          .startsWith("HTTP/1.1 200")
          .doesNotContain("confidential", "a.txt");

      String almost = secret.substring(0, secret.length() - 2) + "x/";
      for (String refused :
          List.of(
              send(visit, "GET /", host),
              send(visit, "GET /top", host),
              send(visit, "GET " + almost + "top", host),
              send(visit, "POST " + secret + "top", host),
              send(visit, asked, "Host: localhost.example:" + visit.address.getPort()),
              send(visit, asked, host, "Origin: http://127.0.0.1:1"),
              send(visit, asked, host, "Sec-Fetch-Site: same-site"),
              send(visit, asked, host, "Sec-Fetch-Site: cross-site"))) {
        assertThat(refused)
            .startsWith("HTTP/1.1 403")
            .doesNotContain("confidential", "a.txt", secret);
      }
      assertThat(send(visit, "GET " + secret + "../a.txt", host)).doesNotContain("confidential");
      String port = ":%04X ".formatted(visit.address.getPort());
      assertThat(
              shell
                  .run("cat /proc/net/tcp*")
                  .out()
                  .lines()
                  .filter(line -> line.matches(".*" + port + "0+:0000 0A .*")))
          .as("the addresses on which it listens")
          .singleElement()
          .asString()
          .contains("0100007F" + port);
    }
  }

  @Test
  void anotherUserFindsNeitherTheSecretNorTheText() throws IOException {
    String stranger = Caller.NOBODY.prefix();
    shell
        .run(
            """
            mkdir bin temp; chmod a+rx .. . bin; chmod 1777 temp; chmod 600 a.txt
            printf '#!/bin/sh\\necho "$@" >opened.new; mv opened.new opened\\n' >bin/xdg-open; chmod +x bin/xdg-open
            """)
        .ok();
    String path = shell.directory().resolve("bin") + ":" + shell.run("printf %s \"$PATH\"").out();
    try (Visit visit =
        new Visit(shell.with("DISPLAY", ":none").with("PATH", path), "a.txt", true)) {
      visit.result("top");
      Shell.waitUntil(
          "the browser is opened", () -> Files.exists(shell.directory().resolve("opened")));
      String secret = visit.address.getPath();
      assertThat(shell.run("cat opened").out()).doesNotContain(secret);
      assertThat(shell.run("cat \"$(cat opened)\"").out()).contains(visit.address.toString());

      String search =
          "grep -rhaE 'confidential|http:' temp; cat /proc/%1$d/cmdline /proc/%1$d/environ; true"
              .formatted(visit.pid);
      Shell searching = shell.with("SEARCH", "(" + search + ") | tr -cd '[:print:]'");
      assertThat(searching.run("bash -c \"$SEARCH\"").out()).contains("confidential", secret);
      Shell.Result found = searching.run(stranger + "bash -c \"$SEARCH\"");
      assertThat(found.out()).contains("explore").doesNotContain("confidential plans", secret);
      assertThat(found.err()).contains("Permission denied");
    }
  }

  @Test
  void nothingIsLeftAfterCtrlCOrAfterAKillAndTheNextRun() throws IOException {
    URI first;
    try (Visit visit = new Visit(shell, "a.txt -q")) {
      first = visit.address;
      visit.result("top");
      assertThat(shell.run("ls -A temp; kill -INT " + visit.pid).out()).isNotEmpty();
      assertThat(visit.server.await()).isEqualTo(new Shell.Result(130, "", ""));
      assertThat(shell.run("ls -A temp").out()).isEmpty();
    }
    try (Visit visit = new Visit(shell, "a.txt")) {
      assertThat(visit.address.getPath()).isNotEqualTo(first.getPath());
      visit.result("top");
      visit.shell.run("wordmill top a.txt").ok();
      assertThat(visit.result("kwic", "q=plans"))
          .as("another run leaves a live one alone")
          .containsEntry("size", 1.0);
      shell.run("kill -KILL " + visit.pid).ok();
      visit.server.await();
      assertThat(shell.run("ls -A temp").out()).isNotEmpty();
      assertThat(visit.shell.run("wordmill top a.txt >&2; ls -A temp").ok().out()).isEmpty();
    }
  }

  @Test
  void thePageHearsOfTheProgressAndOfABadFileWhichEndsTheRun() throws IOException {
    shell.run("mkfifo pipe").ok();
    try (Visit visit = new Visit(shell, "pipe");
        BufferedReader lines =
            new BufferedReader(new InputStreamReader(visit.open("corpus"), UTF_8))) {
      assertThat(lines.readLine()).isEqualTo("{\"progress\":{\"done\":0,\"total\":null}}");
      shell.run("printf 'fig \\0' >pipe").ok();
      assertThat(lines.lines().reduce((earlier, later) -> later).orElseThrow())
          .startsWith("{\"error\":\"pipe: ");
      Shell.Result ended = visit.server.await();
      Shell.Result ofTop = shell.run("printf 'fig \\0' >pipe & wordmill top pipe");
      assertThat(ended.exitCode()).isOne();
      assertThat(ended.err()).isEqualTo(ofTop.err());
      assertThat(shell.run("ls -A temp").out()).isEmpty();
    }
  }

  @Test
  void aVocabularyBeyondTheMemoryIsAnsweredWithinItAndAQuestionCanBeAbandoned() throws IOException {
    shell.run("seq 3000000 | sed 's/$/ fig/' >many.txt").ok();
    try (Visit visit = new Visit(shell, "many.txt --memory 32m")) {
      assertThat(object(visit.result("top", "n=1").get("totals")))
          .containsEntry("distinct", 3_000_001.0);
      String before = shell.run("find temp -type f | sort").out();
      try (InputStream slow = visit.open("kwic", "q=*i*", "sort=left", "context=30")) {
        assertThat(new String(slow.readNBytes(11), UTF_8)).isEqualTo("{\"progress\"");
        Shell.waitUntil(
            "it has spilled", () -> !shell.run("find temp -type f | sort").out().equals(before));
      }
      // If the question had been finished, its table would have been kept.
      Shell.waitUntil(
          "its files are gone", () -> shell.run("find temp -type f | sort").out().equals(before));
      assertThat(array(array(visit.result("kwic", "q=2999999", "context=1").get("rows")).get(0)))
          .containsExactly("many.txt", 2_999_999.0, "fig", "2999999", "fig");
      String peak = shell.run("awk '/VmHWM/ { printf $2 }' /proc/" + visit.pid + "/status").out();
      assertThat(Long.parseLong(peak) / 1024).as("peak megabytes").isLessThan(32 + 256);
    }
  }
}
