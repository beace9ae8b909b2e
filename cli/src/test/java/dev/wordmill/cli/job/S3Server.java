package dev.wordmill.cli.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * S3Proxy on loopback, with a client that owes nothing to Hadoop's. Paths start with the bucket.
 */
final class S3Server implements AutoCloseable {
  static final String KEY = "test-key";
  static final String SECRET = "test-secret";

  private static final Pattern LISTED = Pattern.compile("<Key>([^<]*)</Key>");

  private final int port = Server.freePort();
  private final String endpoint = "http://127.0.0.1:" + port;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Server server;

  S3Server(Shell shell) throws IOException {
    Files.writeString(
        shell.directory().resolve("s3.properties"),
        """
        s3proxy.endpoint=%s
        s3proxy.authorization=aws-v2-or-v4
        s3proxy.identity=%s
        s3proxy.credential=%s
        s3proxy.ignore-unknown-headers=true
        jclouds.provider=transient
        jclouds.identity=none
        jclouds.credential=none
        """
            .formatted(endpoint, KEY, SECRET));
    Path jar = SecureCluster.INSTALLATION.resolveSibling("s3/s3proxy-jar-with-dependencies.jar");
    String command =
        "java " + TestSandbox.QUICK_JVM + " -jar '" + jar + "' --properties s3.properties";
    server = Server.start(shell, "s3", command).awaitLine("Started Server@");
  }

  /** With an endpoint, a region and one source of credentials, Hadoop calls no other address. */
  Map<String, String> settings() {
    return Map.of(
        "fs.s3a.endpoint",
        endpoint,
        "fs.s3a.endpoint.region",
        "us-east-1",
        "fs.s3a.path.style.access",
        "true",
        "fs.s3a.aws.credentials.provider",
        "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
        "fs.s3a.access.key",
        KEY,
        "fs.s3a.secret.key",
        SECRET);
  }

  Relay relay(Relay.Watcher watcher) throws IOException {
    return new Relay(port, watcher);
  }

  /** Makes a bucket, and copies a folder's files to {@code text/} in it. */
  void fill(String bucket, Path folder) throws Exception {
    send("PUT", bucket, "", new byte[0]);
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        put(bucket + "/text/" + file.getFileName(), Files.readAllBytes(file));
      }
    }
  }

  void put(String path, byte[] content) throws Exception {
    send("PUT", path, "", content);
  }

  byte[] get(String path) throws Exception {
    return send("GET", path, "", new byte[0]);
  }

  /** Every key that starts with the prefix, hidden or not, but for the marks of folders. */
  List<String> keys(String bucket, String prefix) throws Exception {
    return listed(send("GET", bucket, "?prefix=" + prefix, new byte[0]))
        .filter(key -> !key.endsWith("/"))
        .toList();
  }

  /** The keys of uploads that were neither completed nor aborted, and so go on costing money. */
  List<String> openUploads(String bucket) throws Exception {
    return listed(send("GET", bucket + "?uploads", "", new byte[0])).toList();
  }

  private static Stream<String> listed(byte[] answer) {
    return LISTED.matcher(new String(answer, UTF_8)).results().map(key -> key.group(1));
  }

  /** Signs with version 2, which leaves {@code query} out. */
  private byte[] send(String method, String resource, String query, byte[] body) throws Exception {
    String date = DateTimeFormatter.RFC_1123_DATE_TIME.format(ZonedDateTime.now(ZoneOffset.UTC));
    Mac mac = Mac.getInstance("HmacSHA1");
    mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), mac.getAlgorithm()));
    byte[] signature = mac.doFinal((method + "\n\n\n" + date + "\n/" + resource).getBytes(UTF_8));
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(endpoint + "/" + resource + query))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
            .header("Date", date)
            .header(
                "Authorization", "AWS " + KEY + ":" + Base64.getEncoder().encodeToString(signature))
            .build();
    HttpResponse<byte[]> answer = client.send(request, HttpResponse.BodyHandlers.ofByteArray());
    assertThat(answer.statusCode())
        .as(() -> resource + ": " + new String(answer.body(), UTF_8))
        .isEqualTo(200);
    return answer.body();
  }

  @Override
  public void close() {
    server.close();
  }
}
