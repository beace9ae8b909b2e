package dev.wordmill.cli.page;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium from the PATH, which records its console and its requests. */
public final class Browser implements AutoCloseable {
  /** It warns that it lacks bindings for this Chromium's DevTools, which are not used here. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  static final Duration PATIENCE = Duration.ofSeconds(40);

  private final ChromeDriver driver;

  /** Skips the test if there is no Chromium, unless {@code WORDMILL_REQUIRE_BROWSER} is set. */
  public Browser() {
    Optional<File> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      skipOrFail("chromium and chromedriver must be on the PATH to test the page");
    }
    SELENIUM.setLevel(Level.SEVERE);
    LoggingPreferences logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.ALL);
    logs.enable(LogType.PERFORMANCE, Level.ALL);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.get());
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--no-first-run",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium will not start as root with its sandbox.
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get()).build(),
            options);
  }

  static void skipOrFail(String reason) {
    if (System.getenv("WORDMILL_REQUIRE_BROWSER") != null) {
      fail(reason);
    }
    abort(reason);
  }

  /** Fails the test, and says what was awaited, if the condition does not come true in time. */
  static void waitUntil(BooleanSupplier condition, Supplier<String> what) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      assertTrue(deadline - System.nanoTime() > 0, what);
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  static Optional<File> onPath(String name) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Opens a page on a screen of this width, and forgets what earlier pages did. */
  void open(Path page, int width, String colourScheme) {
    open(page.toUri().toString(), width, colourScheme);
  }

  void open(String address, int width, String colourScheme) {
    driver.get("about:blank");
    resize(width);
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colourScheme))));
    console();
    requests();
    driver.get(address);
  }

  /** Sets the languages that the reader asks for, from the next page on. */
  void prefer(String languages) {
    String agent = evaluate("navigator.userAgent");
    driver.executeCdpCommand(
        "Emulation.setUserAgentOverride", Map.of("userAgent", agent, "acceptLanguage", languages));
  }

  void back() {
    driver.navigate().back();
  }

  void reload() {
    driver.navigate().refresh();
  }

  /** Types wherever the focus is. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** What the page has copied. */
  String clipboard() {
    driver.setPermission("clipboard-read", "granted");
    return evaluate("navigator.clipboard.readText()");
  }

  /**
   * The value of an expression inside the page's first frame, which the page itself may not see.
   */
  Object evaluateInFrame(String expression) {
    try {
      driver.switchTo().frame(0);
      return evaluate(expression);
    } finally {
      driver.switchTo().defaultContent();
    }
  }

  /** Goes to another page, and presses Back. */
  void leaveAndComeBack() {
    driver.get("about:blank");
    driver.navigate().back();
  }

  public void visit(String address) {
    driver.get(address);
  }

  void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    driver.executeAsyncScript(
        "const next = requestAnimationFrame; next(() => next(() => next(arguments[0])));");
  }

  /** Clicks, and waits for the one file that this saves into a new folder. */
  Path save(String selector, Path folder) throws IOException, InterruptedException {
    Files.createDirectory(folder);
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
    find(selector).click();
    for (int tries = 0; tries < 300; tries++) {
      // First of all: Chromium drops downloads that come faster than ten a second.
      Thread.sleep(100);
      try (Stream<Path> files = Files.list(folder)) {
        List<Path> saved = files.toList();
        if (saved.size() == 1 && saved.get(0).toString().matches(".*\\.(png|svg|csv|xlsx)")) {
          return saved.get(0);
        }
      }
    }
    return fail(selector + " saved no file");
  }

  /** The page as a PDF, on paper of this size in inches. */
  byte[] print(double width, double height) {
    Map<String, Object> paper = Map.of("paperWidth", width, "paperHeight", height);
    return Base64.getDecoder()
        .decode((String) driver.executeCdpCommand("Page.printToPDF", paper).get("data"));
  }

  public WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  /** The value of a JavaScript expression. */
  @SuppressWarnings("unchecked")
  <T> T evaluate(String expression) {
    return (T) driver.executeScript("return " + expression);
  }

  /** The text of each element that matches. */
  public List<String> texts(String selector) {
    return evaluate("[...document.querySelectorAll('" + selector + "')].map(e => e.textContent)");
  }

  /** What the console has shown since the last call. */
  List<String> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** The addresses that have been asked for since the last call. */
  List<String> requests() {
    List<String> addresses = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      Object event = new Json().toType(entry.getMessage(), Json.MAP_TYPE);
      if (at(event, "message", "method").equals("Network.requestWillBeSent")) {
        addresses.add((String) at(event, "message", "params", "request", "url"));
      }
    }
    return addresses;
  }

  static Object at(Object json, String... path) {
    Object value = json;
    for (String key : path) {
      value = ((Map<?, ?>) value).get(key);
    }
    return value;
  }

  @Override
  public void close() {
    driver.quit();
  }
}
