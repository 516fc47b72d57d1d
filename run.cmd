@echo off
rem Builds what is out of date and starts an example, a Lua script or a cocos2d-x project. See run --help.
setlocal DisableDelayedExpansion
set "ROOT=%~dp0"
set "MODULES=scheduler engine packaging\aircompressor packaging\jlayer desktop tiled lua cocos launcher examples"

rem The same Java as Maven takes.
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java
rem A JDK lists its compiler as jdk.compiler@17.0.2, and Java 8 lists nothing.
set "JAVA_MAJOR=0"
for /f "tokens=1-3 delims=@.-" %%a in ('call "%JAVA%" --list-modules 2^>nul') do if "%%a.%%b"=="jdk.compiler" set "JAVA_MAJOR=%%c"
if %JAVA_MAJOR% LSS 17 goto old_java

pushd "%ROOT%"
"%JAVA%" -XX:TieredStopAtLevel=1 packaging\Rebuild.java %MODULES% 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" exit /b 1

set "CLASSES=%ROOT%examples\target\quick\lib\*"
for %%m in (%MODULES%) do call :add_classes %%m
set "FLAGS="
if %JAVA_MAJOR% GEQ 22 set "FLAGS=--enable-native-access=ALL-UNNAMED"
if %JAVA_MAJOR% GEQ 25 set "FLAGS=%FLAGS% --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED"
if %JAVA_MAJOR% GEQ 23 if %JAVA_MAJOR% LSS 25 set "FLAGS=%FLAGS% --sun-misc-unsafe-memory-access=allow"
rem For the command that is printed after a fault.
set "COPRA_RUN=%ROOT%run.cmd"
if /i "%CD%\"=="%ROOT%" set "COPRA_RUN=.\run.cmd"
"%JAVA%" %FLAGS% -cp "%CLASSES%" org.copra2d.examples.Examples %*
exit /b %ERRORLEVEL%

:add_classes
set "CLASSES=%CLASSES%;%ROOT%%1\target\quick\classes"
exit /b 0

:no_java
echo run: "%JAVA%" was not found. Install a JDK, 17 or newer, or correct JAVA_HOME. 1>&2
exit /b 1

:old_java
echo run: a full JDK, 17 or newer, is needed, but "%JAVA%" is older or has no compiler. 1>&2
exit /b 1
