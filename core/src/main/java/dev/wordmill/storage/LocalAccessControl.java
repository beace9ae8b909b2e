package dev.wordmill.storage;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Access on this machine. Owners and groups are numbers, which need not have names. */
final class LocalAccessControl implements AccessControl {
  /** Where there are no modes, as on Windows, all files are alike and so none is changed. */
  private static final Access UNKNOWN = new Access("", "", Rights.of(0600, new ArrayList<>()));

  @Override
  public List<Access> read(List<Location> files) throws IOException {
    List<Path> paths = paths(files);
    if (!paths.stream().allMatch(LocalLocation::isUnix)) {
      return Collections.nCopies(files.size(), UNKNOWN);
    }
    List<List<String>> acls = LinuxAcls.read(paths);
    List<Access> found = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      Map<String, Object> unix = Files.readAttributes(paths.get(i), "unix:uid,gid,mode");
      int mode = (Integer) unix.getOrDefault("mode", 0);
      Rights rights = acls == null ? Rights.withUnknownAcl(mode) : Rights.of(mode, acls.get(i));
      found.add(
          new Access(String.valueOf(unix.get("uid")), String.valueOf(unix.get("gid")), rights));
    }
    return found;
  }

  @Override
  public void trySetOwner(Location file, String owner) throws IOException {
    trySet(file, "unix:uid", owner);
  }

  @Override
  public boolean trySetGroup(Location file, String group) throws IOException {
    return trySet(file, "unix:gid", group);
  }

  private static boolean trySet(Location file, String attribute, String id) throws IOException {
    try {
      Files.setAttribute(path(file), attribute, Integer.valueOf(id));
      return true;
    } catch (FileSystemException notPermitted) {
      return false;
    }
  }

  @Override
  public void setAcl(List<Location> files, Rights rights) throws IOException {
    LinuxAcls.set(paths(files), rights.acl());
  }

  @Override
  public void setMode(Location file, int mode) throws IOException {
    Files.setAttribute(path(file), "unix:mode", mode);
  }

  private static List<Path> paths(List<Location> files) {
    return files.stream().map(LocalAccessControl::path).collect(Collectors.toList());
  }

  private static Path path(Location file) {
    return ((LocalLocation) file).path();
  }
}
