package dev.wordmill.cluster.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class WebPolicyTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # answered | method  | path      | host                  | origin                | agent
          true       | GET     | /cluster  | localhost:8088        |                       | Mozilla/5.0
          true       | HEAD    | /         | 127.0.0.1             |                       |
          true       | GET     | /webhdfs  | LOCALHOST:9864        | http://localhost:9870 | Mozilla/5.0
          true       | GET     | /fsck     | localhost:9870        |                       | Java/17
          false      | GET     | /fsck     | localhost:9870        |                       | Mozilla/5.0
          false      | GET     | //fsck/   | localhost:9870        |                       | Mozilla/5.0
          false      | GET     | /logLevel | localhost:9870        |                       | Mozilla/5.0
          false      | POST    | /ws       | localhost:8088        | http://localhost:8088 |
          false      | OPTIONS | /ws       | localhost:8088        |                       |
          false      | GET     | /         |                       |                       |
          false      | GET     | /         | localhost.example.org |                       |
          false      | GET     | /         | 127.0.0.1.example.org |                       |
          false      | GET     | /         | localhost             | null                  |
          false      | GET     | /         | localhost             | http://localhost.org  |
          """)
  void answersOnlyLocalReading(
      boolean answered, String method, String path, String host, String origin, String agent) {
    Map<String, String> headers = new HashMap<>();
    headers.put("Host", host);
    headers.put("Origin", origin);
    headers.put("User-Agent", agent);

    assertThat(WebPolicy.objection(method, path, headers::get).isEmpty()).isEqualTo(answered);
  }
}
