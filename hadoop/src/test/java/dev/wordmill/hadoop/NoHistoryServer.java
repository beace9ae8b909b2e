package dev.wordmill.hadoop;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.util.ReflectionUtils;

/** Local mode in which, as on YARN without a history server, nobody answers for an ended job. */
public final class NoHistoryServer extends ClientProtocolProvider {
  static final String IS_ON = "test.no-history-server";

  @Override
  public ClientProtocol create(Configuration site) throws IOException {
    if (!site.getBoolean(IS_ON, false)) {
      return null;
    }
    // The class is there only when the tests run, not when they are compiled.
    Class<?> type =
        site.getClassByNameOrNull("org.apache.hadoop.mapred.LocalClientProtocolProvider");
    ClientProtocol local =
        ((ClientProtocolProvider) ReflectionUtils.newInstance(type, site)).create(site);
    InvocationHandler forgetful =
        (proxy, method, arguments) -> {
          if (arguments != null && arguments[0] instanceof JobID job) {
            JobStatus status = local.getJobStatus(job);
            if (status != null && status.isJobComplete()) {
              throw new ConnectException("Connection refused");
            }
          }
          return method.invoke(local, arguments);
        };
    return (ClientProtocol)
        Proxy.newProxyInstance(
            type.getClassLoader(), new Class<?>[] {ClientProtocol.class}, forgetful);
  }

  @Override
  public ClientProtocol create(InetSocketAddress address, Configuration site) {
    return null;
  }

  @Override
  public void close(ClientProtocol client) {}
}
