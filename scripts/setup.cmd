@echo off
rem Install whatever is missing into .venv. Usage: scripts\setup [EXTRA...], as scripts/setup.
setlocal
set python="%~dp0..\.venv\Scripts\python.exe"
%python% -c "import pip" >nul 2>nul
if %errorlevel%==0 goto found

set python=
call :try python
for %%v in (3.13 3.14 3.12 3.11) do if not defined python call :try py -%%v
if defined python goto found
echo party-host: Python 3.11 to 3.14 for x64 is needed. To get it: winget install --architecture x64 Python.Python.3.13 1>&2
exit /b 1

:found
%python% "%~dp0setup_venv.py" %* 1>&2 <nul
exit /b %errorlevel%

:try
rem Only x64 builds have every wheel. Windows on ARM runs them too.
%* -c "import sys; sys.exit(sys.version_info[1] not in range(11, 15) or 'AMD64' not in sys.version)" >nul 2>nul <nul
if %errorlevel%==0 set "python=%*"
exit /b
