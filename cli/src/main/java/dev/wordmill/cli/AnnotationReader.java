package dev.wordmill.cli;

import dev.wordmill.options.GroupOptions;
import dev.wordmill.options.InputOptions;
import dev.wordmill.options.ResourceOptions;
import dev.wordmill.options.WordOptions;
import java.lang.reflect.Field;
import java.util.List;
import picocli.CommandLine.Mixin;

/**
 * Has the JVM parse the annotations of the common options on another core, while picocli is still
 * loading. The JVM keeps the result, so picocli need not wait for it later, and every run starts a
 * few milliseconds sooner. Reading a class's annotations does not initialise it, so the two threads
 * cannot deadlock.
 */
final class AnnotationReader extends Thread {
  AnnotationReader() {
    super("wordmill-annotations");
    setDaemon(true);
  }

  @Override
  public void run() {
    for (Class<?> type :
        List.of(
            Main.class,
            InputOptions.class,
            WordOptions.class,
            GroupOptions.class,
            ResourceOptions.class)) {
      read(type);
    }
  }

  @SuppressWarnings("ReturnValueIgnored") // Only the parsing is wanted.
  private static void read(Class<?> type) {
    // The first request for any annotation of a class or a field has all of them parsed.
    type.getDeclaredAnnotations();
    for (Field field : type.getDeclaredFields()) {
      if (field.isAnnotationPresent(Mixin.class)) {
        read(field.getType());
      }
    }
  }
}
