@echo off
rem Starts wordmill's local commands on Windows. It has not been tested there.
rem The options are explained in the script wordmill beside this one.
setlocal
set "WORDMILL_HOME=%~dp0.."
set "COLLECTOR=-XX:-UseG1GC -XX:-UseParallelGC -XX:-UseZGC -XX:-UseShenandoahGC -XX:+UseSerialGC"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Loading the main class fails on a Java that is missing or too old.
"%JAVA%" %COLLECTOR% --dry-run -cp "%WORDMILL_HOME%\lib\wordmill.jar" dev.wordmill.cli.Main >nul 2>&1
if errorlevel 1 (
  echo wordmill: install Java 17 or later, or set JAVA_HOME 1>&2
  exit /b 1
)

for %%c in (cluster env hadoop hdfs) do if /i "%~1"=="%%c" (
  echo wordmill: %%c needs Linux or macOS; on Windows, run it in WSL 1>&2
  exit /b 2
)

rem The heap is not sized from --memory here: for more than a quarter of the machine, put -Xmx in WORDMILL_JAVA_OPTS.
"%JAVA%" --enable-native-access=ALL-UNNAMED ^
  %COLLECTOR% -Xmn24m -XX:PretenureSizeThreshold=200k -XX:MaxRAMPercentage=25 -XX:MinHeapFreeRatio=25 ^
  -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:MaxInlineLevel=7 -Xlog:disable "-Dwordmill.home=%WORDMILL_HOME%" ^
  %WORDMILL_JAVA_OPTS% -cp "%WORDMILL_HOME%\lib\wordmill.jar" dev.wordmill.cli.Main %*
exit /b %errorlevel%
