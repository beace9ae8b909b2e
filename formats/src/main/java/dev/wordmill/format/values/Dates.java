package dev.wordmill.format.values;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;

/**
 * Dates as the names of groups: {@code 2021-03-04}, with {@code 05:06:07} after it unless at
 * midnight.
 */
public final class Dates {
  private Dates() {}

  public static String of(LocalDateTime time) {
    boolean isMidnight = time.toLocalTime().equals(LocalTime.MIDNIGHT);
    return time.toLocalDate()
        + (isMidnight ? "" : " " + DateTimeFormatter.ISO_LOCAL_TIME.format(time));
  }
}
