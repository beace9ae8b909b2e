package dev.wordmill.format.mail;

import dev.wordmill.format.values.NamedFields;
import dev.wordmill.input.Content;
import dev.wordmill.records.BadRecord;
import dev.wordmill.records.Format;
import dev.wordmill.records.Reading;
import java.io.IOException;

/** One message, or a mailbox of any size: a record for each message. */
public final class Mail implements Format {
  @Override
  public void read(Content content, Reading reading) throws IOException {
    NamedFields fields = new NamedFields(content, reading, "subject", "body");
    Mailbox mailbox = new Mailbox(content);
    reading.commit();
    reading.parse(
        content,
        () -> {
          while (mailbox.nextMessage()) {
            long line = mailbox.line();
            try {
              Message message = new Message(mailbox, content);
              message.addTo(fields);
              fields.endRecord();
              for (String problem : message.warnings()) {
                reading.warn(content.file(), line, "the message on line " + line + " " + problem);
              }
            } catch (BadRecord e) {
              fields.skipRecord(line, e);
            }
          }
        });
  }
}
