@echo off
rem Install whatever is missing into .venv. Usage: scripts\setup [EXTRA...], as scripts/setup.
setlocal
set python="%~dp0..\.venv\Scripts\python.exe"
%python% -c "import pip" >nul 2>nul && goto found

rem Only 64-bit Intel builds have every wheel. Windows on ARM runs them too.
set "suitable=import sys, sysconfig; sys.exit(sys.version_info[1] not in range(11, 15) or sysconfig.get_platform() != 'win-amd64')"
for %%p in (python "py -3.14" "py -3.13" "py -3.12" "py -3.11") do (
    set "python=%%~p"
    call %%~p -c "%%suitable%%" >nul 2>nul <nul && goto found
)
echo party-host: Python 3.11 to 3.14 for x64 is needed. To get it: winget install --architecture x64 Python.Python.3.13 1>&2
exit /b 1

:found
%python% "%~dp0setup_venv.py" %* 1>&2 <nul
exit /b %errorlevel%
