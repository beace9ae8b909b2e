package dev.wordmill.format.mail;

import dev.wordmill.format.values.NamedFields;
import dev.wordmill.format.values.TextLimits;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.MimeIOException;
import org.apache.james.mime4j.io.MaxLineLimitException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;

/** Reads one message as a stream, so that its attachments are never held. */
final class Message {
  private static final int DEEPEST_NESTING = 50;
  private static final MimeConfig LIMITS =
      MimeConfig.custom()
          .setMaxLineLen(1 << 20)
          .setMaxHeaderLen(1 << 20)
          .setMaxHeaderCount(-1)
          .setMaxTotalHeaderCount(-1)
          .setMaxTotalHeaderLen(-1)
          .setMaxPartCount(-1)
          .setMaxContentLen(-1)
          .build();

  private final Content content;
  private final Decoding decoding;
  private final MimeTokenStream parts;
  private final Set<String> warnings = new LinkedHashSet<>();

  /** How many bytes of text have been read from this message. */
  private long heldBytes;

  /** The encoding of the text, which old programs also used for the headers without saying so. */
  private String charsetOfText = "";

  Message(InputStream bytes, Content content) {
    this.content = content;
    this.decoding = new Decoding(content);
    this.parts = new MimeTokenStream(LIMITS);
    // With a line end after it, the last boundary is always reported, by the epilogue that follows.
    parts.parse(new SequenceInputStream(bytes, new ByteArrayInputStream(new byte[] {'\n'})));
  }

  /** What the user should know of the message, once it has been read. */
  Set<String> warnings() {
    return warnings;
  }

  void addTo(NamedFields fields) throws IOException, BadRecord {
    Headers headers;
    Body body;
    try {
      headers = readHeaders();
      body = readBody(headers, 0);
    } catch (MimeException | MimeIOException | MaxLineLimitException e) {
      throw new BadRecord("the message has a header or a line of over 1 MiB, or is damaged");
    }
    for (String name : new String[] {"from", "to", "subject"}) {
      fields.add(name, () -> decoding.header(headers.get(name), charsetOfText));
    }
    fields.add("date", () -> MailDates.toIso(headers.get("date")));
    fields.add("body", body.text);
  }

  private Headers readHeaders() throws IOException, MimeException {
    Headers headers = new Headers();
    for (EntityState state = parts.next();
        state != EntityState.T_END_HEADER;
        state = parts.next()) {
      if (state == EntityState.T_FIELD) {
        headers.add(parts.getField());
      }
    }
    return headers;
  }

  /** Reads on from the end of a header to the end of its part or message. */
  private Body readBody(Headers headers, int depth) throws IOException, MimeException, BadRecord {
    if (depth > DEEPEST_NESTING) {
      throw new BadRecord("the message is nested deeper than the limit of 50 levels");
    }
    EntityState state = parts.next();
    // A message inside another starts at once, and the library does not tell its container's type.
    boolean holdsMessage = state == EntityState.T_START_MESSAGE;
    String type = holdsMessage ? "message/rfc822" : parts.getBodyDescriptor().getMimeType();
    if (type.equals("multipart/encrypted") || type.endsWith("pkcs7-mime")) {
      warnings.add("is encrypted or wrapped in S/MIME, so its body was not read");
    }
    boolean isAttachment = depth > 0 && headers.isAttachment();
    boolean isOpen = depth == 0 && state == EntityState.T_START_MULTIPART;
    List<Body> bodies = new ArrayList<>();
    for (;
        state != EntityState.T_END_BODYPART && state != EntityState.T_END_MESSAGE;
        state = parts.next()) {
      isOpen &= state != EntityState.T_EPILOGUE;
      if (state == EntityState.T_START_BODYPART || state == EntityState.T_START_MESSAGE) {
        Headers inner = readHeaders();
        if (isAttachment) {
          inner.markAsAttachment();
        }
        Body body = readBody(inner, depth + 1);
        if (!body.isBlank) {
          bodies.add(body);
        }
      } else if (state == EntityState.T_BODY && !isAttachment) {
        // A multipart type comes this far if it names no boundary, and is then shown as text.
        boolean isPlain = type.equals("text/plain") || type.startsWith("multipart/");
        if (isPlain || type.equals("text/html")) {
          bodies.add(readText(headers, !isPlain));
        }
      }
    }
    if (isOpen) {
      warnings.add("ends inside one of its parts, so it may be cut");
    }
    boolean isChoice = type.equals("multipart/alternative") || type.equals("multipart/related");
    return isChoice ? Body.bestOf(bodies) : Body.allOf(bodies);
  }

  private Body readText(Headers headers, boolean isHtml) throws IOException {
    ByteArrayOutputStream held = new ByteArrayOutputStream();
    InputStream in = parts.getDecodedInputStream();
    byte[] buffer = new byte[4 << 10];
    boolean isBlank = true;
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      heldBytes += count;
      TextLimits.hold(content, heldBytes, () -> "the text of a message");
      for (int i = 0; isBlank && i < count; i++) {
        isBlank = (buffer[i] & 0xFF) <= ' ';
      }
      held.write(buffer, 0, count);
    }
    // Each part that is kept takes memory, however short its text is.
    heldBytes += isBlank ? 0 : Body.OVERHEAD_BYTES;
    byte[] bytes = held.toByteArray();
    String charset = headers.typeParameter("charset");
    charsetOfText = charsetOfText.isEmpty() ? charset : charsetOfText;
    boolean wrapsInWords = headers.typeParameter("delsp").equalsIgnoreCase("yes");
    return new Body(
        isHtml,
        isBlank,
        isHtml
            ? () -> decoding.html(bytes, charset)
            : () -> decoding.plain(bytes, charset, wrapsInWords));
  }

  /** The text of a part, or of several. */
  private static final class Body {
    static final int OVERHEAD_BYTES = 100;

    final boolean isHtml;
    final boolean isBlank;
    final NamedFields.Value text;

    Body(boolean isHtml, boolean isBlank, NamedFields.Value text) {
      this.isHtml = isHtml;
      this.isBlank = isBlank;
      this.text = text;
    }

    /** Of several versions of one text, the plain one. */
    static Body bestOf(List<Body> versions) {
      for (Body version : versions) {
        if (!version.isHtml) {
          return version;
        }
      }
      return versions.isEmpty() ? allOf(versions) : versions.get(0);
    }

    static Body allOf(List<Body> bodies) {
      return new Body(
          bodies.stream().anyMatch(body -> body.isHtml),
          bodies.stream().allMatch(body -> body.isBlank),
          () -> {
            StringJoiner all = new StringJoiner("\n\n");
            for (Body body : bodies) {
              all.add(body.text.decode());
            }
            return all.toString();
          });
    }
  }
}
