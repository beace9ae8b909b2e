package dev.wordmill.cli.job;

import dev.wordmill.cli.sandbox.Shell;
import dev.wordmill.cli.sandbox.TestSandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** MIT Kerberos on loopback, with a realm of Hadoop's daemons and one user, {@code reader}. */
final class Kdc implements AutoCloseable {
  static final String DAEMON = "hadoop/localhost@WORDMILL.TEST";
  static final String WEB = "HTTP/localhost@WORDMILL.TEST";

  private static final String SETTINGS =
      """
      [libdefaults]
        default_realm = WORDMILL.TEST
        dns_lookup_kdc = false
        dns_lookup_realm = false
        dns_canonicalize_hostname = false
        udp_preference_limit = 1
      [realms]
        WORDMILL.TEST = {
          kdc = 127.0.0.1:%2$d
          kdc_listen = 127.0.0.1:%2$d
          kdc_tcp_listen = 127.0.0.1:%2$d
          database_name = %1$s/principals
          key_stash_file = %1$s/stash
        }
      [domain_realm]
        localhost = WORDMILL.TEST
      [logging]
        kdc = STDERR
      """;

  private final Path settings;
  private final Shell shell;
  private final Server server;

  Kdc(Shell plain) throws IOException {
    settings = plain.directory().resolve("krb5.conf");
    Files.writeString(settings, SETTINGS.formatted(plain.directory(), Server.freePort()));
    shell =
        plain
            .with("KRB5_CONFIG", settings.toString())
            .with("KRB5_KDC_PROFILE", settings.toString())
            .with("KRB5CCNAME", "FILE:" + plain.directory().resolve("no-ticket"))
            .with("HADOOP_OPTS", jvmOptions() + " " + TestSandbox.QUICK_JVM)
            .with("WORDMILL_JAVA_OPTS", jvmOptions());
    shell
        .run(
            """
            PATH=$PATH:/usr/sbin
            kdb5_util create -s -P master
            for principal in hadoop/localhost HTTP/localhost reader; do
              kadmin.local -p admin addprinc -randkey $principal
              kadmin.local -p admin ktadd -k keytab $principal
            done
            """)
        .ok();
    server =
        Server.start(shell, "kdc", "env PATH=\"$PATH:/usr/sbin\" krb5kdc -n")
            .awaitLine("commencing operation");
  }

  /** The daemons share a principal, so two requests in one instant would look like a replay. */
  String jvmOptions() {
    return "-Djava.security.krb5.conf=" + settings + " -Dsun.security.krb5.rcache=none";
  }

  Path keytab() {
    return shell.directory().resolve("keytab");
  }

  Shell withoutTicket() {
    return shell;
  }

  /** A terminal after {@code kinit}. */
  Shell logIn(String principal) {
    Path ticket = shell.directory().resolve(principal.replaceAll("\\W", "-") + ".ticket");
    Shell own = shell.with("KRB5CCNAME", "FILE:" + ticket);
    own.run("kinit -k -t keytab " + principal).ok();
    return own;
  }

  @Override
  public void close() {
    server.close();
  }
}
