@echo off
rem Installs what orbitlab needs inside this checkout, builds it, and runs it, as ./run does elsewhere.
rem
rem   run [ARGS...]        the sandbox or a command; see run --help
rem   run build            only build
rem   run test [ARGS...]   the tests that need no display; ARGS go to ctest
setlocal
set "root=%~dp0"
set "deps=%root%.deps"

call :install build "%root%environment.yml"
if errorlevel 1 exit /b 3
call :activate
if errorlevel 1 exit /b 3
set "target=orbitlab"
if "%~1"=="test" set "target=all"
pushd "%root%"
if exist build\windows\build.ninja goto configured
cmake --preset windows --fresh 1>&2
if errorlevel 1 exit /b 3
:configured
cmake --build --preset windows --target %target% 1>&2
if errorlevel 1 exit /b 3
popd
if "%~1"=="build" exit /b 0
if "%~1"=="test" goto test
"%root%build\windows\orbitlab.exe" %*
exit /b %errorlevel%

:test
call :install tools "%root%tests\environment.yml"
if errorlevel 1 exit /b 3
set "arguments=%*"
cd /d "%root%"
ctest --preset windows --parallel %NUMBER_OF_PROCESSORS% %arguments:~4%
exit /b %errorlevel%

rem Makes .deps\%1 from the file %2, unless that was done already, and in this place.
:install
set "prefix=%deps%\%~1"
if not exist "%deps%" mkdir "%deps%"
findstr /v /c:"# Linux only" /c:"# Not on Windows" %2 >"%prefix%.yml"
echo # "%prefix%">>"%prefix%.yml"
fc /b "%prefix%.yml" "%prefix%\.installed.yml" >nul 2>&1
if not errorlevel 1 exit /b 0
set "installer="
for %%i in (pixi.exe conda.bat conda.exe mamba.exe micromamba.exe) do if not "%%~$PATH:i"=="" set "installer=%%~$PATH:i"
if not defined installer goto no_installer
echo orbitlab: installing the packages of %~nx2 in .deps\%~1 1>&2
if exist "%prefix%" rmdir /s /q "%prefix%"
if exist "%prefix%.pixi" rmdir /s /q "%prefix%.pixi"
if "%~1"=="build" if exist "%root%build\windows\build.ninja" del "%root%build\windows\build.ninja"
if /i "%installer:~-8%"=="pixi.exe" goto with_pixi
call "%installer%" env create --quiet --yes --prefix "%prefix%" --file "%prefix%.yml" 1>&2
if errorlevel 1 exit /b 1
goto installed
:with_pixi
"%installer%" init --quiet --import "%prefix%.yml" "%prefix%.pixi" 1>&2
if errorlevel 1 exit /b 1
"%installer%" install --quiet --manifest-path "%prefix%.pixi" 1>&2
if errorlevel 1 exit /b 1
mklink /j "%prefix%" "%prefix%.pixi\.pixi\envs\default" >nul
if errorlevel 1 exit /b 1
:installed
copy /y "%prefix%.yml" "%prefix%\.installed.yml" >nul
exit /b 0

:no_installer
echo orbitlab: its packages come from conda-forge, through micromamba, mamba, conda or pixi, and none of 1>&2
echo them is on your PATH. Run "winget install prefix-dev.pixi", open a new terminal, and run this again. 1>&2
exit /b 1

rem Puts the packages on PATH. Their own scripts find Visual Studio's compiler.
:activate
set "CONDA_PREFIX=%deps%\build"
set "PATH=%CONDA_PREFIX%;%CONDA_PREFIX%\Library\bin;%CONDA_PREFIX%\Scripts;%PATH%"
pushd .
for %%s in ("%CONDA_PREFIX%\etc\conda\activate.d\*.bat") do call "%%s" >nul 2>&1
@echo off
popd
for %%i in (cl.exe) do if not "%%~$PATH:i"=="" exit /b 0
echo orbitlab: install Visual Studio 2022 or its Build Tools, with "Desktop development with C++". 1>&2
exit /b 1
