package dev.wordmill.format.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawBody;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;

/** The few headers of a message or a part that matter here. They have a character for each byte. */
final class Headers {
  private static final String TYPE = "content-type";
  private static final String DISPOSITION = "content-disposition";
  private static final List<String> KEPT =
      Arrays.asList("from", "to", "subject", "date", TYPE, DISPOSITION);

  private final Map<String, String> values = new HashMap<>();

  void add(Field field) {
    String name = field.getName().trim().toLowerCase(Locale.ROOT);
    if (KEPT.contains(name)) {
      String raw = new String(field.getRaw().toByteArray(), ISO_8859_1);
      String value = raw.substring(raw.indexOf(':') + 1);
      values.putIfAbsent(name, value.replace("\r", "").replace("\n", "").replace('\t', ' ').trim());
    }
  }

  /** The value of a header, or the empty string. */
  String get(String name) {
    return values.getOrDefault(name, "");
  }

  /** A parameter of the content's type, such as its charset, or the empty string. */
  String typeParameter(String name) {
    return parameter(TYPE, name);
  }

  /** Some programs mark an attached file as inline, but it still has a file's name. */
  boolean isAttachment() {
    return get(DISPOSITION).toLowerCase(Locale.ROOT).startsWith("attachment")
        || !parameter(DISPOSITION, "filename").isEmpty()
        || !parameter(TYPE, "name").isEmpty();
  }

  /** For a part that is inside an attachment. */
  void markAsAttachment() {
    values.put(DISPOSITION, "attachment");
  }

  private String parameter(String header, String name) {
    RawBody parsed = RawFieldParser.DEFAULT.parseRawBody(new RawField(header, get(header)));
    for (NameValuePair parameter : parsed.getParams()) {
      // A star after the name marks a value that is encoded, or is given in pieces.
      if (parameter.getName().split("\\*", 2)[0].equalsIgnoreCase(name)
          && parameter.getValue() != null) {
        return parameter.getValue();
      }
    }
    return "";
  }
}
