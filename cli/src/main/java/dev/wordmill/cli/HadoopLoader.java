package dev.wordmill.cli;

import dev.wordmill.cluster.HadoopHome;
import dev.wordmill.cluster.SandboxFolder;
import dev.wordmill.options.GenericOptions;
import dev.wordmill.options.UsageException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads Hadoop apart from our own libraries, several of which it has in other versions. */
final class HadoopLoader extends URLClassLoader {
  private static final String OURS = "dev.wordmill.";
  private static final String OURS_ON_HADOOP = OURS + "hadoop.";

  private HadoopLoader(URL[] classPath) {
    super("hadoop", classPath, ClassLoader.getPlatformClassLoader());
  }

  /** Returns an object that is both a {@code Storage} and a {@code JobProperties.Lookup}. */
  static Object newClient(GenericOptions options, @Nullable Path confFolder) throws IOException {
    HadoopHome home = HadoopHome.installed();
    List<Path> classPath = new ArrayList<>();
    File sandbox = null;
    if (confFolder != null) {
      classPath.add(confFolder);
    } else {
      sandbox =
          SandboxFolder.fromEnvironment().runningConfiguration().map(Path::toFile).orElse(null);
    }
    classPath.addAll(home.clientClassPath());
    classPath.add(JobJarCommand.jobJar());
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    HadoopLoader loader = new HadoopLoader(urls.toArray(new URL[0]));
    // Hadoop finds its settings and file systems through this. Worker threads inherit it.
    Thread.currentThread().setContextClassLoader(loader);
    silenceLog(home);
    try {
      return loader
          .loadClass(OURS_ON_HADOOP + "fs.EmbeddedClient")
          .getConstructor(GenericOptions.class, File.class)
          .newInstance(options, sandbox);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof UsageException usage ? usage : new IllegalStateException(e);
    }
  }

  /** Failures reach the user as our own messages. */
  private static void silenceLog(HadoopHome home) {
    Path settings = home.root().resolve("etc/hadoop/log4j.properties");
    System.setProperty("log4j.configuration", settings.toUri().toString());
    System.setProperty(
        "hadoop.root.logger", System.getenv().getOrDefault("HADOOP_ROOT_LOGGER", "OFF,console"));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    return name.startsWith(OURS) && !name.startsWith(OURS_ON_HADOOP)
        ? HadoopLoader.class.getClassLoader().loadClass(name)
        : super.findClass(name);
  }
}
