package dev.wordmill.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives a new result the owner, group, mode and ACLs of the one that it replaces. Where this user
 * cannot keep the group, or ACLs cannot be read, rights are narrowed so that nobody gains any.
 */
public final class Permissions {
  private static final Rights OWNER_ONLY = Rights.of(0600, Collections.emptyList());

  private Permissions() {}

  /** Throws now, and not after the count, if the permissions of {@code old} cannot be read. */
  public static void checkKnown(Location old, Workspace workspace) throws IOException {
    if (old.status().exists()) {
      old.accessControl().read(Arrays.asList(old, workspace.folder()));
    }
  }

  /**
   * Copies the access of a file, or of a folder and the files in it. A file that has no namesake in
   * the old folder is made like the old parts, or is for its owner alone if those differ.
   */
  public static void copy(Location old, Location fresh) throws IOException {
    AccessControl control = fresh.accessControl();
    List<Location> olds = withFilesInside(old);
    List<Location> freshOnes = withFilesInside(fresh);
    List<Location> all = new ArrayList<>(olds);
    all.addAll(freshOnes);
    List<Access> found = control.read(all);
    Access top = found.get(0);
    Map<String, Access> byName = new HashMap<>();
    Set<Access> ofParts = new HashSet<>();
    for (int i = 1; i < olds.size(); i++) {
      String name = olds.get(i).name();
      byName.put(name, found.get(i));
      if (!name.startsWith("_") && !name.startsWith(".")) {
        ofParts.add(found.get(i));
      }
    }
    List<Access> current = found.subList(olds.size(), found.size());
    List<Access> wanted = new ArrayList<>(Collections.singleton(top));
    for (int i = 1; i < freshOnes.size(); i++) {
      Access namesake = byName.get(freshOnes.get(i).name());
      wanted.add(namesake != null ? namesake : withoutNamesake(top, ofParts, current.get(i)));
    }
    if (!top.rights.isAclKnown()) {
      // The group's bits may be an ACL's mask, and an ACL may shut out some of the others.
      wanted.replaceAll(one -> new Access(one.owner, one.group, one.rights.forOwnerOnly()));
    }
    // The folder comes last, as it may then be closed to us.
    int size = freshOnes.size();
    change(control, freshOnes.subList(1, size), current.subList(1, size), wanted.subList(1, size));
    change(control, freshOnes.subList(0, 1), current, wanted);
  }

  private static List<Location> withFilesInside(Location top) throws IOException {
    List<Location> found = new ArrayList<>(Collections.singleton(top));
    if (top.status().isFolder()) {
      try (Entries<Location> entries = top.list()) {
        for (Location entry = entries.next(); entry != null; entry = entries.next()) {
          if (entry.status().kind() == Status.Kind.FILE) {
            found.add(entry);
          }
        }
      }
    }
    return found;
  }

  private static Access withoutNamesake(Access folder, Set<Access> ofParts, Access current) {
    if (ofParts.isEmpty()) {
      return new Access(current.owner, folder.group, folder.rights.forFileInside(current.rights));
    }
    return ofParts.size() == 1
        ? ofParts.iterator().next()
        : new Access(current.owner, current.group, OWNER_ONLY);
  }

  private static void change(
      AccessControl control, List<Location> files, List<Access> current, List<Access> wanted)
      throws IOException {
    Map<Rights, List<Location>> newAcls = new HashMap<>();
    Map<Location, Integer> newModes = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      Location file = files.get(i);
      Access from = current.get(i);
      Access to = wanted.get(i);
      boolean keepsGroup = from.group.equals(to.group) || control.trySetGroup(file, to.group);
      if (!from.owner.equals(to.owner)) {
        control.trySetOwner(file, to.owner);
      }
      Rights rights = keepsGroup ? to.rights : to.rights.forAnotherGroup();
      if (!rights.equals(from.rights)) {
        if (rights.hasAcl() || from.rights.hasAcl()) {
          newAcls.computeIfAbsent(rights, unused -> new ArrayList<>()).add(file);
        }
        newModes.put(file, rights.mode());
      }
    }
    for (Map.Entry<Rights, List<Location>> alike : newAcls.entrySet()) {
      control.setAcl(alike.getValue(), alike.getKey());
    }
    for (Map.Entry<Location, Integer> mode : newModes.entrySet()) {
      control.setMode(mode.getKey(), mode.getValue());
    }
  }
}
