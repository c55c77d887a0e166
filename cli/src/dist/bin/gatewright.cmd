@echo off
rem Starts Gatewright with its own Java, or else that of JAVA_HOME or the PATH. JAVA_OPTS adds JVM options.
setlocal

set "GW_JAVA="
if defined JAVA_HOME set "GW_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "GW_JAVA=%%~$PATH:J"
if exist "%~dp0..\runtime" set "GW_JAVA=%~dp0..\runtime\bin\java.exe"
if not exist "%GW_JAVA%" (
    echo error: Java was not found; install Java 17 or later, and set JAVA_HOME or the PATH 1>&2
    exit /b 1
)

set "GW_OPTIONS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
if "%~1"=="serve" set "GW_OPTIONS="

"%GW_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData %GW_OPTIONS% %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.gatewright.cli.Main %*
exit /b %ERRORLEVEL%
