package dev.wordmill.hadoop.fs;

import dev.wordmill.storage.Access;
import dev.wordmill.storage.AccessControl;
import dev.wordmill.storage.Location;
import dev.wordmill.storage.Rights;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Access on one of Hadoop's file systems. */
final class HadoopAccessControl implements AccessControl {
  private final FileSystem fileSystem;

  HadoopAccessControl(FileSystem fileSystem) {
    this.fileSystem = fileSystem;
  }

  @Override
  public List<Access> read(List<Location> files) throws IOException {
    List<Access> found = new ArrayList<>();
    for (Location file : files) {
      FileStatus status = fileSystem.getFileStatus(Locations.path(file));
      List<String> acl = new ArrayList<>();
      // Asking for an ACL fails where they are turned off.
      if (status.getPermission().getAclBit()) {
        for (AclEntry entry : fileSystem.getAclStatus(Locations.path(file)).getEntries()) {
          acl.add(entry.toString());
        }
      }
      Rights rights = Rights.of(status.getPermission().toShort(), acl);
      found.add(new Access(status.getOwner(), status.getGroup(), rights));
    }
    return found;
  }

  @Override
  public void trySetOwner(Location file, String owner) throws IOException {
    trySet(file, owner, null);
  }

  @Override
  public boolean trySetGroup(Location file, String group) throws IOException {
    return trySet(file, null, group);
  }

  private boolean trySet(Location file, @Nullable String owner, @Nullable String group)
      throws IOException {
    try {
      fileSystem.setOwner(Locations.path(file), owner, group);
      return true;
    } catch (AccessControlException | AccessDeniedException notPermitted) {
      // HDFS throws the first, and Azure's connector the second.
      return false;
    }
  }

  @Override
  public void setAcl(List<Location> files, Rights rights) throws IOException {
    for (Location file : files) {
      // Setting one would leave an inherited default ACL in place.
      fileSystem.removeAcl(Locations.path(file));
      if (rights.hasAcl()) {
        fileSystem.setAcl(Locations.path(file), AclEntry.parseAclSpec(rights.acl(), true));
      }
    }
  }

  @Override
  public void setMode(Location file, int mode) throws IOException {
    fileSystem.setPermission(Locations.path(file), new FsPermission((short) mode));
  }
}
