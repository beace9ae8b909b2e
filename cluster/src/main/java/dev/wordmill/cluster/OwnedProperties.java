package dev.wordmill.cluster;

import java.util.regex.Pattern;

/**
 * The properties that a user's files cannot set. They go by the shape of the name, which also
 * covers Hadoop's older names for them: OwnedPropertiesTest checks that against Hadoop's own table.
 *
 * <p>Safety does not rest on this list being complete. The guards are put in by an agent that reads
 * no property. Only two properties lead to a guard, and they are the first two below.
 */
final class OwnedProperties {
  private static final Pattern OWNED =
      Pattern.compile(
          """
          # The guard of the DataNode's web server, and the agent in containers.
            dfs[.]datanode[.]httpserver[.]filter[.]handlers
          | yarn[.]nodemanager[.]admin-env.*

          # Addresses and folders.
          | fs[.](defaultFS|default[.]name|checkpoint[.].*dir) | slave[.]host[.]name
          | (job|io[.]seqfile)[.]local[.]dir
          | mapred[.]job[.]tracker | dfs[.]https?[.].* | .*[.]http[.]policy
          | (dfs|hadoop|yarn|mapred|mapreduce)[.].*(
                address(es)?([.].*)? | bindAddress
              | (?<=[._-])(host|hostname|port|port-range|server[.]url|interface|nameserver)
              | (?<=[._-])(dirs?|directory|(?<!provider[.])path|classpath|store([.]fs)?[.]uri)

          # How containers are launched, and the classes that take part in serving a request.
              | (?<=[.-])env([.].*)? | env-whitelist | admin-command-opts | profile[.](.*[.])?params
              | log4j-properties-file | container-executor.* | aux-services.*
              | plugins | filter[.]initializers | cross-origin.* )
          | mapreduce[.]admin[.].* | yarn[.].*(enable-rest-app-submissions|ui-actions[.]enabled)

          # The daemons that there are, and that they run without Kerberos.
          | mapreduce[.]framework[.]name
          | dfs[.](nameservice|federation|internal[.]nameservice|ha[.]).*
          | yarn[.](resourcemanager[.]ha|federation|timeline-service)[.].*
          | hadoop[.](security[.]authentication|http[.]authentication[.].*)
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  /** The user chooses a part of these names, so a queue may be called "host". */
  private static final Pattern FREE =
      Pattern.compile("(hadoop[.]proxyuser|yarn[.]scheduler[.]capacity)[.].*");

  /** Hadoop pastes the values of these into the shell command that starts a container's JVM. */
  private static final Pattern PASTED =
      Pattern.compile("(yarn|mapred|mapreduce)[.].*(opts|log[.]level)");

  /** A log level, or options for memory and encodings. Others can open a port or add an agent. */
  private static final Pattern HARMLESS_WORD =
      Pattern.compile(
          "[A-Za-z]*|-X(mx|ms|mn|ss)\\w+|-XX:([+-]Use\\w+GC|\\w+(Size|Percentage|Level)=[\\w.]+)"
              + "|-D(file[.]encoding|user[.](language|country|timezone))=[\\w/+-]+");

  private OwnedProperties() {}

  static boolean isOwned(String name, String value) {
    if (FREE.matcher(name).matches()) {
      return false;
    }
    return OWNED.matcher(name).matches()
        || (PASTED.matcher(name).matches()
            && !Pattern.compile(" ")
                .splitAsStream(value.trim())
                .allMatch(HARMLESS_WORD.asMatchPredicate()));
  }
}
