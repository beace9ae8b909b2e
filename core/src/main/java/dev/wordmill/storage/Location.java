package dev.wordmill.storage;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A path that can also be written, renamed and removed. Only what writes files needs one. */
public interface Location extends ReadablePath {
  @Override
  Location child(String name);

  @Override
  Location canonical() throws IOException;

  @Override
  @Nullable Location parent();

  @Override
  Entries<Location> list() throws IOException;

  /** Throws if it is known that this folder cannot be changed. */
  void checkWritable() throws IOException;

  /** Creates this file. Closing the stream makes its bytes durable. */
  OutputStream create() throws IOException;

  /** Creates this folder, whose parent exists. It may exist already. */
  void makeFolder() throws IOException;

  /** Creates this folder, whose parent exists, for this user alone. */
  void makePrivateFolder() throws IOException;

  /** Makes the bytes of this file, or the names in this folder, durable. */
  void sync() throws IOException;

  /** False on an object store, where renaming this folder copies its files one by one. */
  boolean renamesAtomically() throws IOException;

  /** Renames, and fails if {@code target} exists. */
  void moveTo(Location target) throws IOException;

  /** Renames this file over the file {@code target}, in one step where that is possible. */
  void replace(Location target) throws IOException;

  /** Removes this and all below it, without following links. It may be missing. */
  void delete() throws IOException;

  /** Removes this folder if it is empty, and otherwise does nothing. */
  void deleteIfEmpty() throws IOException;

  /** Reads and sets who may use the files of this file system. */
  AccessControl accessControl();

  /** The locks of this file system, or null if it has none. */
  @Nullable Locks locks();
}
