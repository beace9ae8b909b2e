/**
 * The page of {@code report} and {@code compare}: one HTML file with its style, scripts and data
 * inside. A command lists the {@linkplain dev.wordmill.cli.page.Part parts} that it has. Each part
 * that could grow with the number of groups has a limit, which the page states.
 *
 * <p>Users' text enters the page in one place only, as JSON that {@link dev.wordmill.cli.page.Page}
 * writes. The scripts, which are this package's resources, put it into text nodes. A content
 * security policy lets only those scripts run, and nothing load.
 *
 * <p>The page of {@code explore} is built in the same way, but has no data: it asks its server, and
 * keeps its state in its address (see {@code explore/address.js}). The resources in {@code shared}
 * are the charts, tables and style of both pages, and know nothing of where the data comes from.
 *
 * <p>A figure is a function that draws SVG in a frame of any size and theme. So the screen, the
 * saved pictures and the printout share all of their code: see {@code shared/figure.js}.
 */
package dev.wordmill.cli.page;
