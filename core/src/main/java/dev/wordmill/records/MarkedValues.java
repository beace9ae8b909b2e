package dev.wordmill.records;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.fault.BadInputException;
import dev.wordmill.fault.Remedy;
import dev.wordmill.input.Markup;
import dev.wordmill.work.HeapClaims;
import dev.wordmill.work.MemoryReservation;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The markup in the values of records, for one thread. It takes out what the user has said they
 * hold. If the user has said nothing, it looks for HTML in the first values of each file.
 */
public final class MarkedValues {
  private static final String RENDERER = "dev.wordmill.format.markup.MarkedText";
  private static final int VALUES_LOOKED_AT = 1000;
  private static final int BYTES_LOOKED_AT = 256 << 10;
  private static final int LONGEST_SAMPLE = 100;

  private final Markup markup;
  private final MemoryReservation memory;
  private @Nullable Renderer renderer;
  private int valuesLeft;
  private int bytesLeft;

  /** Gives the text that a reader sees of a value. Its libraries are in another module. */
  public interface Renderer {
    String visibleText(String value, Markup markup, HeapClaims memory) throws IOException;
  }

  MarkedValues(Markup markup, MemoryReservation memory) {
    this.markup = markup;
    this.memory = memory;
  }

  void startFile() {
    valuesLeft = markup == Markup.UNSTATED ? VALUES_LOOKED_AT : 0;
    bytesLeft = BYTES_LOOKED_AT;
  }

  /** Tells the report of any HTML in a value, if it is among the first of its file. */
  void lookAt(byte[] value, int from, int to, Object file, ReadReport report) {
    if (valuesLeft == 0) {
      return;
    }
    int end = Math.min(to, from + bytesLeft);
    bytesLeft -= end - from;
    valuesLeft = bytesLeft == 0 ? 0 : valuesLeft - 1;
    for (int at = from; at < end; at++) {
      if (value[at] == '<' || value[at] == '&') {
        String ahead = new String(value, at, Math.min(LONGEST_SAMPLE, to - at), ISO_8859_1);
        Matcher html = Html.SAMPLE.matcher(ahead);
        if (html.lookingAt()) {
          report.noteHtml(file + ": its values hold HTML, such as " + html.group());
          valuesLeft = 0;
          return;
        }
      }
    }
  }

  /** The visible text of a value, or null if that is the value as it is. */
  byte @Nullable [] render(byte[] value, int from, int to, Object file) throws IOException {
    if (from == to || !markup.isRendered() || (markup == Markup.HTML && isPlain(value, from, to))) {
      return null;
    }
    try (MemoryReservation.Part part = memory.newPart(file)) {
      String marked = new String(value, from, to - from, UTF_8);
      return renderer().visibleText(marked, markup, part).getBytes(UTF_8);
    } catch (StackOverflowError e) {
      throw new BadInputException(file + ": the markup of a value is nested too deeply")
          .causedBy(e);
    }
  }

  private static boolean isPlain(byte[] value, int from, int to) {
    int at = from;
    while (at < to && value[at] != '<' && value[at] != '&' && (value[at] & 0xFF) >= ' ') {
      at++;
    }
    return at == to;
  }

  private Renderer renderer() throws BadInputException {
    try {
      if (renderer == null) {
        renderer =
            Class.forName(RENDERER).asSubclass(Renderer.class).getConstructor().newInstance();
      }
      return renderer;
    } catch (ReflectiveOperationException leftOut) {
      throw BadInputException.fatal("this build does not read markup", Remedy.USE_FULL_BUILD);
    }
  }

  /** A class of its own, so that most runs never compile the pattern. */
  private static final class Html {
    /** Only common names count, since addresses and tokens such as {@code <unk>} look like tags. */
    static final Pattern SAMPLE =
        Pattern.compile(
            "(?i)</?(?:a|b|i|u|p|br|hr|em|strong|div|span|font|img|ul|ol|li|h[1-6]|su[bp]|pre|code"
                + "|table|t[rd]|blockquote|html|body)(?: ?/?>| [a-z-]++=)"
                + "|&(?:amp|lt|gt|quot|apos|nbsp|[mn]dash|[lr][sd]quo|hellip"
                + "|[a-z](?:acute|grave|uml|tilde)|#\\d{2,7}|#x[\\da-f]{2,6});");
  }
}
