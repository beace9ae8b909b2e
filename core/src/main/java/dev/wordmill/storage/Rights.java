package dev.wordmill.storage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A mode together with any POSIX ACL, which HDFS has too. Immutable. */
public final class Rights {
  private static final String OWNER = "user::";
  private static final String GROUP = "group::";
  private static final String MASK = "mask::";
  private static final String OTHER = "other::";
  private static final String DEFAULT = "default:";
  private static final String LETTERS = "rwx";
  private static final int ALL = 7;
  private static final int READ_WRITE = 6;

  /** The set-id and sticky bits. */
  private final int flags;

  /** Three bits under each name, such as {@code user:ann:} or {@code default:other::}. */
  private final Map<String, Integer> entries;

  private final boolean isAclKnown;

  private Rights(int flags, Map<String, Integer> entries) {
    this(flags, entries, true);
  }

  private Rights(int flags, Map<String, Integer> entries, boolean isAclKnown) {
    this.isAclKnown = isAclKnown;
    this.flags = flags;
    this.entries = entries;
  }

  /**
   * The rights that a file system reports.
   *
   * @param acl entries such as {@code user:ann:r-x}, which may leave out what the mode tells
   */
  public static Rights of(int mode, Collection<String> acl) {
    Map<String, Integer> entries = new TreeMap<>();
    for (String entry : acl) {
      int letters = entry.length() - LETTERS.length();
      int bits = 0;
      for (char letter : entry.substring(letters).toCharArray()) {
        bits = bits << 1 | (letter == '-' ? 0 : 1);
      }
      entries.put(entry.substring(0, letters), bits);
    }
    // With an ACL, the mode's group bits are the mask and not the group's own rights.
    boolean isMasked =
        entries.keySet().stream().anyMatch(name -> name.matches("(user|group):.+:|mask::"));
    entries.put(OWNER, mode >> 6 & ALL);
    entries.putIfAbsent(GROUP, mode >> 3 & ALL);
    if (isMasked) {
      entries.put(MASK, mode >> 3 & ALL);
    }
    entries.put(OTHER, mode & ALL);
    return new Rights(mode & 07000, entries);
  }

  /** The rights of a file that may have an ACL, which nothing here can read. */
  static Rights withUnknownAcl(int mode) {
    Rights plain = of(mode, Collections.emptyList());
    return new Rights(plain.flags, plain.entries, false);
  }

  boolean isAclKnown() {
    return isAclKnown;
  }

  Rights forOwnerOnly() {
    return of(mode() & ~077, Collections.emptyList());
  }

  public int mode() {
    return flags | bits(OWNER) << 6 | entries.getOrDefault(MASK, bits(GROUP)) << 3 | bits(OTHER);
  }

  /** Whether there is more to these rights than the {@link #mode}. */
  public boolean hasAcl() {
    return entries.size() > 3;
  }

  /** Every entry, between commas, as {@code setfacl --set} takes them. */
  public String acl() {
    List<String> texts = new ArrayList<>();
    entries.forEach(
        (name, bits) -> {
          StringBuilder text = new StringBuilder(name);
          for (int i = 0; i < LETTERS.length(); i++) {
            text.append((bits & (4 >> i)) == 0 ? '-' : LETTERS.charAt(i));
          }
          texts.add(text.toString());
        });
    return String.join(",", texts);
  }

  /**
   * The most that a file may allow in another group. The old group's members then count as others,
   * and the new group's may have been others, or have been shut out through a named group.
   */
  Rights forAnotherGroup() {
    Map<String, Integer> narrowed = new TreeMap<>(entries);
    for (String scope : new String[] {"", DEFAULT}) {
      if (entries.containsKey(scope + GROUP)) {
        int shared =
            bits(scope + GROUP) & entries.getOrDefault(scope + MASK, ALL) & bits(scope + OTHER);
        narrowed.put(scope + OTHER, shared);
        for (String name : entries.keySet()) {
          shared &= name.startsWith(scope + "group:") ? bits(name) : ALL;
        }
        narrowed.put(scope + GROUP, shared);
      }
    }
    return new Rights(flags, narrowed);
  }

  /** What a file gets in a folder with these rights, if elsewhere it got {@code usual}. */
  Rights forFileInside(Rights usual) {
    Map<String, Integer> inherited = new TreeMap<>();
    entries.forEach(
        (name, bits) -> {
          if (name.startsWith(DEFAULT)) {
            inherited.put(name.substring(DEFAULT.length()), bits);
          }
        });
    if (inherited.isEmpty()) {
      inherited.put(OWNER, usual.bits(OWNER));
      inherited.put(GROUP, usual.bits(GROUP) & usual.entries.getOrDefault(MASK, ALL));
      inherited.put(OTHER, usual.bits(OTHER));
    }
    for (String name : new String[] {OWNER, inherited.containsKey(MASK) ? MASK : GROUP, OTHER}) {
      inherited.merge(name, READ_WRITE, (bits, most) -> bits & most);
    }
    return new Rights(0, inherited);
  }

  private int bits(String name) {
    return entries.getOrDefault(name, 0);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rights
        && flags == ((Rights) other).flags
        && entries.equals(((Rights) other).entries);
  }

  @Override
  public int hashCode() {
    return 31 * flags + entries.hashCode();
  }
}
