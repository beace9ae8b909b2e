package dev.wordmill;

import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Gives every property the seed in {@code WORDMILL_SEED}, a number or {@code random}, and a time
 * limit, so that threads which wait for each other fail a build and do not hang it.
 */
public final class FreshSeeds implements AroundPropertyHook {
  private static final long MOST_MILLIS = 180_000;
  private static final String SEED = seed();

  private static String seed() {
    String asked = System.getenv().getOrDefault("WORDMILL_SEED", "");
    String seed = asked.equals("random") ? Long.toString(new Random().nextLong()) : asked;
    if (!seed.isEmpty()) {
      System.out.println("To repeat these properties: WORDMILL_SEED=" + Long.parseLong(seed));
    }
    return seed;
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) throws Throwable {
    if (!SEED.isEmpty()) {
      context.attributes().setSeed(SEED);
    }
    Thread running = Thread.currentThread();
    Timer limit = new Timer(true);
    limit.schedule(
        new TimerTask() {
          @Override
          public void run() {
            running.interrupt();
          }
        },
        MOST_MILLIS);
    try {
      return property.execute();
    } finally {
      limit.cancel();
    }
  }
}
