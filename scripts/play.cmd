@echo off
rem Install whatever is missing, then host a night. Arguments go to party-host.
setlocal
set extra=
for %%a in (%*) do if "%%~a"=="--natural-voice" set extra=piper
call "%~dp0setup.cmd" %extra%
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\party-host.exe" %*
exit /b %errorlevel%
