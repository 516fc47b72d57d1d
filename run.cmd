@echo off
rem Builds what is out of date and starts an example, a Lua script or a cocos2d-x project. See run --help.
setlocal DisableDelayedExpansion
set "ROOT=%~dp0"
set "MODULES=scheduler engine packaging\jlayer desktop lua cocos launcher examples"
set "LIB_DIR=examples\target\quick\lib"
set "SEEN=examples\target\quick\run-sources"

rem The same Java as Maven takes.
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java
set "JAVA_MAJOR=0"
for /f "tokens=4 delims=.= " %%v in ('call "%JAVA%" -XshowSettings:properties -version 2^>^&1 ^| findstr /l java.specification.version') do set "JAVA_MAJOR=%%v"
if %JAVA_MAJOR% LSS 17 goto old_java

pushd "%ROOT%"
call :build_if_needed 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" exit /b 1

set "CLASSES=%ROOT%%LIB_DIR%\*"
for %%m in (%MODULES%) do call :add_classes %%m
set "FLAGS="
if %JAVA_MAJOR% GEQ 22 set "FLAGS=--enable-native-access=ALL-UNNAMED"
if %JAVA_MAJOR% GEQ 25 set "FLAGS=%FLAGS% --add-exports=java.base/jdk.internal.misc=ALL-UNNAMED"
if %JAVA_MAJOR% GEQ 23 if %JAVA_MAJOR% LSS 25 set "FLAGS=%FLAGS% --sun-misc-unsafe-memory-access=allow"
"%JAVA%" %FLAGS% -cp "%CLASSES%" org.copra2d.examples.Examples %*
exit /b %ERRORLEVEL%

:add_classes
set "CLASSES=%CLASSES%;%ROOT%%1\target\quick\classes"
exit /b 0

rem SEEN holds a copy of what the last build read. Robocopy brings it up to date, and its status is 0 only if no file
rem was new, changed or deleted. The file "built" is there from the end of a good build until the next change.
:build_if_needed
robocopy . "%SEEN%" pom.xml /R:0 >nul
if errorlevel 1 for %%m in (%MODULES%) do call :forget %%m
for %%m in (%MODULES%) do call :compare %%m
if exist "%SEEN%\built" if exist "%LIB_DIR%" exit /b 0

"%JAVA%" --list-modules 2>nul | findstr /b /l jdk.compiler >nul
if errorlevel 1 goto no_compiler
where /q mvn
if errorlevel 1 goto no_maven
set "MAVEN_NUMBER=0"
for /f "tokens=3-5 delims=.- " %%a in ('mvn -B --version 2^>nul ^| findstr /c:"Apache Maven"') do set /a "MAVEN_NUMBER=%%a*1000000+%%b*1000+%%c"
if %MAVEN_NUMBER% LSS 3008007 goto no_maven

echo Building. The first time, Maven also downloads the libraries...
if exist "%LIB_DIR%" rmdir /s /q "%LIB_DIR%"
call mvn -B -ntp -q -Dquick -Prun -pl examples -am compile <nul
if errorlevel 1 goto build_failed
type nul >"%SEEN%\built"
exit /b 0

:compare
robocopy %1 "%SEEN%\%1" pom.xml /R:0 >nul
if errorlevel 1 call :forget %1
robocopy "%1\src\main" "%SEEN%\%1-main" /MIR /R:0 >nul
if errorlevel 1 call :forget %1
if not exist "%1\target\quick\classes" call :forget %1
exit /b 0

rem Maven would leave deleted resources behind.
:forget
if exist "%SEEN%\built" del "%SEEN%\built"
if exist "%1\target\quick\classes" rmdir /s /q "%1\target\quick\classes"
exit /b 0

:no_java
echo run: "%JAVA%" was not found. Install a JDK, 17 or newer, or correct JAVA_HOME. 1>&2
exit /b 1

:old_java
echo run: Java 17 or newer is needed, but "%JAVA%" is older. 1>&2
exit /b 1

:no_compiler
echo run: "%JAVA%" has no compiler. Install a full JDK, 17 or newer.
exit /b 1

:no_maven
echo run: Maven 3.8.7 or newer is needed, but mvn is missing or older.
exit /b 1

:build_failed
echo run: the build failed: see above.
exit /b 1
