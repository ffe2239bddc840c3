@echo off
rem Double-click this to install The Sock Game and play. See docs\windows.md.
setlocal
title The Sock Game
if not exist "%~dp0windows\install.py" goto still_zipped

call :find_python
if defined PYTHON goto install
echo Installing Python, which the game is written in.
rem The x64 build runs on Arm laptops too, where it has every wheel that the game uses.
call winget install --id Python.Python.3.13 --exact --source winget --scope user --architecture x64 --silent
call :find_python
if not defined PYTHON goto no_python

:install
%PYTHON% "%~dp0windows\install.py" %*
if errorlevel 1 goto failed
exit /b 0

:find_python
set PYTHON=
call :try "%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try python
exit /b 0

:try
if defined PYTHON exit /b 0
%* "%~dp0windows\install.py" --check-python >nul 2>nul
if "%errorlevel%"=="0" set PYTHON=%*
exit /b 0

:still_zipped
echo This file needs the rest of its folder. If that is a ZIP, right-click it and choose Extract All.
goto failed

:no_python
echo Python could not be installed. Get Python 3.13 from the Microsoft Store, and run this again.

:failed
pause
exit /b 1
