package dev.wordmill.cluster.inside;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.ExitUtil;
import org.apache.hadoop.util.ServicePlugin;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes the user's home folder, and logs when files can be read and written. Doing this in the
 * NameNode saves starting a client's JVM.
 */
public final class ReadinessPlugin implements ServicePlugin {
  private static final Logger LOG = LoggerFactory.getLogger(ReadinessPlugin.class);
  private static final long POLL_MILLIS = 20;

  @Override
  public void start(Object service) {
    Thread thread = new Thread(() -> announceWhenReady((NameNode) service), "readiness");
    thread.setDaemon(true);
    thread.start();
  }

  private static void announceWhenReady(NameNode nameNode) {
    try {
      while (!knowsItsBlocks(nameNode)) {
        Thread.sleep(POLL_MILLIS);
      }
      String home = "/user/" + UserGroupInformation.getCurrentUser().getShortUserName();
      nameNode.getRpcServer().mkdirs(home, FsPermission.valueOf("drwxr-xr-x"), true);
      LOG.info("HDFS is ready");
    } catch (IOException | InterruptedException e) {
      ExitUtil.terminate(1, e);
    }
  }

  private static boolean knowsItsBlocks(NameNode nameNode) {
    return nameNode.getNamesystem().getBlockManager().getDatanodeManager().getDatanodes().stream()
        .flatMap(dataNode -> Arrays.stream(dataNode.getStorageInfos()))
        .anyMatch(storage -> storage.getBlockReportCount() > 0);
  }

  @Override
  public void stop() {}

  @Override
  public void close() {}
}
