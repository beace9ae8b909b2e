package dev.wordmill.cluster;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code wordmill env}. */
@Command(
    name = "env",
    description = "Print shell lines that put hadoop, hdfs and start-dfs.sh on PATH.",
    footer = "%nUse it as: eval \"$(wordmill env)\"")
public final class EnvCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    HadoopHome home = HadoopHome.installed();
    PrintWriter out = spec.commandLine().getOut();
    out.println("export HADOOP_HOME='" + home.root().toString().replace("'", "'\\''") + "';");
    out.println("export PATH=\"$HADOOP_HOME/bin:$HADOOP_HOME/sbin:$PATH\";");
    out.flush();
    new Notices(spec).warnOfOtherCluster(home);
    return 0;
  }
}
