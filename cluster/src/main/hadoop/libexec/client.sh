# shellcheck shell=sh
# What the commands in bin/ share. They set `installed` and `program`, then source this file.

# Programs that we run see the user's lasting folder (see LastingHome), if that is what was set.
[ -L "${HADOOP_HOME-}/.installed" ] || HADOOP_HOME=${installed:?}

# A jar that only the command at hand needs.
own_jar=

fail() {
  printf '%s: %s\n' "${program:?}" "$1" >&2
  exit "${2:-1}"
}

# Prints the help text on standard input: as an answer to --help, or else as a usage error.
usage() {
  case ${1-} in
    -h | -help | --help | help) cat; exit 0 ;;
    '') cat >&2; exit 2 ;;
    *) fail "there is no command '$1' here. See '$program --help'." 2 ;;
  esac
}

command_line_of() {
  if [ -d /proc/self ]; then
    tr '\0' ' ' <"/proc/$1/cmdline"
  else
    ps -ww -o args= -p "$1"
  fi
}

# The same test as SandboxFolder.runningConfiguration. A pid alone may have been reused.
sandbox_is_up() {
  { read -r pid && read -r tag && IFS= read -r started_in; } <"$1/run/namenode.pid" || return
  # shellcheck disable=SC3013 # Every sh in use has -ef, and POSIX has had it since 2024.
  [ "$1" -ef "$started_in" ] || return
  case $(command_line_of "$pid") in
    *" $tag "*) return 0 ;;
    *) return 1 ;;
  esac
}

# Sets `conf` to the folder that describes the cluster to use, or to nothing. Sets `sandbox` unless
# the user has named another cluster.
find_configuration() {
  conf=${HADOOP_CONF_DIR-} sandbox=
  # Installation guides have people export this value, which names no cluster.
  # shellcheck disable=SC3013
  if [ "$conf" -ef "$installed/etc/hadoop" ] ||
    { [ -L "$conf/../../.installed" ] && [ "$conf" -ef "$conf/../../etc/hadoop" ]; }; then
    conf=
  fi
  if [ -n "$conf" ]; then
    [ -d "$conf" ] || fail "HADOOP_CONF_DIR names $conf, which is not a folder. Correct it or unset it."
    return
  fi
  sandbox=${WORDMILL_CLUSTER_DIR:-${XDG_DATA_HOME:-${HOME-}/.local/share}/wordmill/cluster}
  if sandbox_is_up "$sandbox" 2>/dev/null; then
    conf=$started_in/conf
    warn_of_full_disk "$started_in"
  fi
}

# All that HDFS says is that a file "could only be written to 0 of the 1 minReplication nodes".
warn_of_full_disk() {
  free=$(df -Pk "$1" | sed -n '2s/.* \([0-9][0-9]*\)  *[0-9][0-9]*% .*/\1/p')
  if [ -n "$free" ] && [ "$free" -lt $((256 * 1024)) ]; then
    printf "%s: the sandbox's disk has only %s MB free. HDFS needs 128 MB for each file that is being written.\n" \
      "$program" $((free / 1024)) >&2
  fi
}

# With no cluster configured Hadoop works on local files, so `-rm -r input` would remove the user's own.
require_cluster() {
  case ${1-} in -help | -usage) return ;; esac
  [ -n "$conf" ] || fail "the sandbox is not running. Start it with 'wordmill cluster start' or 'start-dfs.sh'."
  grep -qs -e fs.defaultFS -e fs.default.name -e :include "$conf/core-site.xml" ||
    fail "$conf/core-site.xml sets no fs.defaultFS, so this would work on local files. Set it, or unset HADOOP_CONF_DIR and run 'wordmill cluster start'."
}

# The same entries as HadoopHome.clientClassPath. The examples jar is left out: it would hide a
# user's own org.apache.hadoop.examples.WordCount.
class_path() {
  share=$installed/share/hadoop
  entries="$installed/libexec/defaults:$share/common/*:$share/common/lib/*:$share/hdfs/*:$share/yarn/*"
  for jar in "$share"/mapreduce/hadoop-mapreduce-client-*.jar; do entries=$entries:$jar; done
  if [ -n "${HADOOP_USER_CLASSPATH_FIRST-}" ]; then
    entries=${HADOOP_CLASSPATH:+$HADOOP_CLASSPATH:}$entries
  else
    entries=$entries${HADOOP_CLASSPATH:+:$HADOOP_CLASSPATH}
  fi
  printf '%s\n' "${conf:+$conf:}$entries"
}

print_class_path() {
  [ $# -eq 0 ] || run_tool org.apache.hadoop.util.Classpath "$@"
  class_path
}

# Sets `java`. Older tutorials have people point JAVA_HOME at Java 8.
find_java() {
  java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java")
  [ -x "$java" ] ||
    fail "found no Java${JAVA_HOME:+ in JAVA_HOME ($JAVA_HOME)}. Install JDK 17 or later, and set JAVA_HOME to its folder."
  release=$(dirname "$(readlink -f "$java")")/../release
  if grep -qsE '^JAVA_VERSION="([0-9]|1[0-6])[^0-9]' "$release"; then
    fail "$java is too old for this Hadoop. Set JAVA_HOME to JDK 17 or later."
  fi
}

# run [JVM OPTIONS] CLASS [ARGS...]
run() {
  find_java
  CLASSPATH=$(class_path)${own_jar:+:$own_jar}
  export CLASSPATH HADOOP_HOME
  # In these locales Java cannot open a file with a name that is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  set -f
  # shellcheck disable=SC2086 # Each variable holds a list of options.
  exec "$java" "@$installed/libexec/jvm.options" "-Dhadoop.root.logger=${HADOOP_ROOT_LOGGER:-INFO,console}" \
    ${HADOOP_OPTS-} ${HADOOP_CLIENT_OPTS-} "$@"
}

# Hadoop's own tools end before the optimizing compiler pays off.
run_tool() {
  run -XX:TieredStopAtLevel=1 "$@"
}

run_on_cluster() {
  require_cluster "${2-}"
  conf=${conf:+$conf:}$installed/libexec/no-cluster
  run_tool "$@"
}

# Hadoop would try to reach a ResourceManager for a quarter of an hour.
run_on_yarn() {
  [ -z "$sandbox" ] || [ -e "$conf/yarn-site.xml" ] ||
    case " $* " in
      *' -help '*) ;;
      *) fail "YARN is not running. Start it with 'wordmill cluster start --yarn' or 'start-yarn.sh'." ;;
    esac
  run_on_cluster "$@"
}

# These would succeed and change nothing, as the daemons read a copy of the user's files.
refuse_reloading() {
  case ${sandbox:+${1-}} in
    -refreshQueues | -refreshSuperUserGroupsConfiguration | -refreshAdminAcls | -reconfig)
      fail "the sandbox reads your properties when it starts. In place of $1, run 'stop-all.sh; start-all.sh'." 2
      ;;
  esac
}

run_jar() {
  [ -z "$conf" ] || run org.apache.hadoop.util.RunJar "$@"
  own_jar=$installed/libexec/wordmill-inside.jar
  run dev.wordmill.cluster.inside.LocalRunJar "$@"
}

if [ "${1-}" = --config ]; then
  [ $# -ge 2 ] || fail "--config needs a folder." 2
  export HADOOP_CONF_DIR="$2"
  shift 2
fi
find_configuration
# shellcheck disable=SC2034 # For the sourcing script.
command=${1-}
[ $# -eq 0 ] || shift
