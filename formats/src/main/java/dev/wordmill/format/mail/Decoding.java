package dev.wordmill.format.mail;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.Remedy;
import dev.wordmill.format.markup.Declarations;
import dev.wordmill.format.markup.MarkedText;
import dev.wordmill.format.values.PlainValue;
import dev.wordmill.input.Content;
import dev.wordmill.input.Encoding;
import dev.wordmill.input.Markup;
import dev.wordmill.records.BadRecord;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.james.mime4j.codec.Base64InputStream;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of a message into characters. The library would take a name such as GB2312 in its
 * narrowest sense and replace what it cannot decode, which gives wrong words in silence.
 */
final class Decoding {
  /** A word of a header in the form of RFC 2047, such as {@code =?utf-8?Q?caf=C3=A9?=}. */
  private static final Pattern ENCODED_WORD =
      Pattern.compile("=\\?([^?*\\s]++)[^?\\s]*+\\?([bBqQ])\\?([^?]*+)\\?=");

  /** Where text that is flowed with DelSp (RFC 3676) was wrapped, and the next line's quoting. */
  private static final Pattern WRAP = Pattern.compile("(?<!\n--) \r?\n>*+ ?");

  private static final Pattern META_CHARSET =
      Pattern.compile("(?i)<meta[^<>]{1,200}?charset\\s*=\\s*[\"']?([\\w.:-]{1,40})");

  private final Content content;

  Decoding(Content content) {
    this.content = content;
  }

  String plain(byte[] bytes, String charset, boolean wrapsInWords) throws BadRecord {
    String text = decode(bytes, charset);
    return wrapsInWords ? WRAP.matcher(text).replaceAll("") : text;
  }

  String html(byte[] bytes, String charset) throws IOException, BadRecord {
    Matcher meta = META_CHARSET.matcher(new String(bytes, ISO_8859_1));
    String html = decode(bytes, charset.isEmpty() && meta.find() ? meta.group(1) : charset);
    if (content.settings().markup() == Markup.HTML) {
      // Every value is about to be read as HTML, which must not happen twice.
      return html;
    }
    PlainValue text = new PlainValue();
    MarkedText.writeHtml(html, text, content);
    return text.toString();
  }

  /** {@code raw} has a character for each byte. */
  String header(String raw, String charsetOfText) throws IOException, BadRecord {
    StringBuilder text = new StringBuilder();
    // One character may be divided between two words, so their bytes are decoded together.
    ByteArrayOutputStream run = new ByteArrayOutputStream();
    String charset = "";
    int end = 0;
    for (Matcher word = ENCODED_WORD.matcher(raw); word.find(); end = word.end()) {
      String between = raw.substring(end, word.start());
      boolean isAdjacent = between.trim().isEmpty();
      // Each word in ISO 2022 shifts in and out by itself.
      if (!isAdjacent || !word.group(1).equalsIgnoreCase(charset) || charset.contains("2022")) {
        text.append(decode(run.toByteArray(), charset));
        text.append(isAdjacent ? "" : unencoded(between, charsetOfText));
        run.reset();
      }
      charset = word.group(1);
      run.write(bytesOf(word.group(3), word.group(2).equalsIgnoreCase("b")));
    }
    text.append(decode(run.toByteArray(), charset));
    return text.append(unencoded(raw.substring(end), charsetOfText)).toString();
  }

  private static byte[] bytesOf(String encoded, boolean isBase64) throws IOException {
    String padded = isBase64 ? encoded + "==" : encoded.replace("_", "=20");
    InputStream in = new ByteArrayInputStream(padded.getBytes(ISO_8859_1));
    return IOUtils.toByteArray(
        isBase64 ? new Base64InputStream(in) : new QuotedPrintableInputStream(in));
  }

  /** Such text should be ASCII or UTF-8, but older programs wrote it as they wrote the body. */
  private String unencoded(String raw, String charsetOfText) throws BadRecord {
    byte[] bytes = raw.getBytes(ISO_8859_1);
    String utf8 = new String(bytes, UTF_8);
    return utf8.indexOf('\uFFFD') < 0 && utf8.indexOf('\u001B') < 0
        ? utf8
        : decode(bytes, charsetOfText);
  }

  private String decode(byte[] bytes, String charset) throws BadRecord {
    Encoding declared = declared(charset);
    Encoding encoding = declared != null ? declared : content.settings().encodingOf(content.file());
    if (content.settings().replacesMalformed()) {
      return new String(bytes, encoding.charset());
    }
    try {
      return encoding.charset().newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      String problem = "the message is not valid " + encoding;
      throw declared != null
          ? new BadRecord(problem + ", although it declares that encoding", Remedy.REPLACE_OR_SKIP)
          : new BadRecord(problem + ", and declares no other known encoding", Remedy.NAME_ENCODING);
    }
  }

  /** ASCII is what programs declare when they do not know, so it says nothing of other bytes. */
  private static @Nullable Encoding declared(String charset) {
    return charset.isEmpty() || charset.toLowerCase(Locale.ROOT).endsWith("ascii")
        ? null
        : Declarations.named(charset);
  }
}
