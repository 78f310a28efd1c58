@echo off
rem Install whatever is missing, then run the tests. Arguments go to pytest.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd test
if errorlevel 1 exit /b 1
rem The tests' own files are UTF-8. The host that they start still gets the system's encoding.
.venv\Scripts\python.exe -X utf8 -m pytest %*
exit /b %errorlevel%
