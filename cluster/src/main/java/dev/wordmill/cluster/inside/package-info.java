/**
 * Code that runs within Hadoop's daemons and containers, through their own extension points. It is
 * packed apart, as {@code libexec/wordmill-inside.jar}, and is on no client's class path.
 */
package dev.wordmill.cluster.inside;
