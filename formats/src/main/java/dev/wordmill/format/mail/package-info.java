/**
 * Mail, as records. {@code Mailbox} finds where each message starts, {@code Message} walks its MIME
 * parts with mime4j, and {@code Decoding} turns the bytes of headers and bodies into characters.
 */
package dev.wordmill.format.mail;
