; The Windows installer: for one user, with no administrator prompt. /S makes it silent.
; The build defines VERSION, FROZEN (the program's folder), ICON and OUTPUT.

; NSIS for Windows comes with 32-bit stubs alone. They install the same 64-bit program.
!if /FileExists "${NSISDIR}/Stubs/lzma-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Likho"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define END_EVENT "Local\Likho.End"
; How long a running Likho gets to keep its drafts and what it has learned.
!define END_PATIENCE_MS 10000
!define MOST_PROCESSES 16384

Name "Likho"
BrandingText "Likho ${VERSION}"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Likho"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
SetCompressor lzma
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Likho"
VIAddVersionKey "FileDescription" "Likho Setup"
VIAddVersionKey "CompanyName" "The Likho project"
VIAddVersionKey "LegalCopyright" "GPL-3.0"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileVersion" "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "Likho lets you type 21 languages of South Asia in Roman letters, in \
  any application. It works offline.$\r$\n$\r$\nIt is installed for you alone, and starts when you \
  sign in.$\r$\n$\r$\nLikho is free software under the GNU General Public License, version 3."
!define MUI_FINISHPAGE_TEXT "Type namaste and a space in any application.$\r$\n$\r$\nCtrl+G \
  switches between your language and English. Likho's icon, beside the clock, has the rest."
!define MUI_FINISHPAGE_RUN "$INSTDIR\likhow.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "tray"
!define MUI_FINISHPAGE_RUN_TEXT "Start Likho now"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Likho will be removed. Your dictionary and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var WasRunning

; Windows will not replace a running program's files. Ask the tray to end, and then end what is
; still running from this folder, such as an editor's `likho lsp`.
!macro EndLikho
  StrCpy $R0 0 ; how long to wait for each process
  System::Call 'kernel32::OpenEventW(i 2, i 0, w "${END_EVENT}") p .r0'
  ${If} $0 P<> 0
    StrCpy $WasRunning 1
    StrCpy $R0 ${END_PATIENCE_MS}
    System::Call 'kernel32::SetEvent(p r0)'
    System::Call 'kernel32::CloseHandle(p r0)'
  ${EndIf}
  !define /redef /math LIST_BYTES ${MOST_PROCESSES} * 4
  System::Alloc ${LIST_BYTES}
  Pop $1
  System::Call 'kernel32::K32EnumProcesses(p r1, i ${LIST_BYTES}, *i 0 r2)'
  ${DoWhile} $2 > 0
    IntOp $2 $2 - 4
    IntPtrOp $3 $1 + $2
    System::Call '*$3(i .r3)'
    ; SYNCHRONIZE, PROCESS_QUERY_LIMITED_INFORMATION and PROCESS_TERMINATE
    System::Call 'kernel32::OpenProcess(i 0x101001, i 0, i r3) p .r4'
    ${If} $4 P<> 0
      StrCpy $5 ""
      System::Call 'kernel32::QueryFullProcessImageNameW(p r4, i 0, w .r5, *i ${NSIS_MAX_STRLEN})'
      ${If} $5 == "$INSTDIR\likho.exe"
      ${OrIf} $5 == "$INSTDIR\likhow.exe"
        System::Call 'kernel32::WaitForSingleObject(p r4, i R0) i .r6'
        ${If} $6 <> 0
          System::Call 'kernel32::TerminateProcess(p r4, i 1)'
          System::Call 'kernel32::WaitForSingleObject(p r4, i ${END_PATIENCE_MS})'
        ${EndIf}
      ${EndIf}
      System::Call 'kernel32::CloseHandle(p r4)'
    ${EndIf}
  ${Loop}
  System::Free $1
!macroend

; Only what Likho put there. The user's dictionary and settings live elsewhere.
!macro RemoveProgram
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\likho.exe"
  Delete "$INSTDIR\likhow.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\NOTICE.txt"
!macroend

!macro EditPath OPTION
  ExecWait '"$INSTDIR\likhow.exe" ${OPTION}'
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Likho needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro EndLikho
  ; An upgrade leaves start at login as the user has it.
  ${If} ${FileExists} "$INSTDIR\likho.exe"
    !insertmacro RemoveProgram
  ${Else}
    WriteRegStr HKCU "${RUN_KEY}" "Likho" '"$INSTDIR\likhow.exe" tray'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r /x *.likho "${FROZEN}\*"
  SetOutPath "$INSTDIR\_internal\likho_resources\packs"
  SetCompress off ; packs are compressed already
  File "${FROZEN}\_internal\likho_resources\packs\*.likho"
  SetCompress auto
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Likho.lnk" "$INSTDIR\likhow.exe"
  !insertmacro EditPath --add-to-path

  WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Likho"
  WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "$INSTDIR\likhow.exe"
  WriteRegStr HKCU "${APP_KEY}" "Publisher" "The Likho project"
  WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0

  ; A silent upgrade has no last page from which to start Likho again.
  ${If} ${Silent}
  ${AndIf} $WasRunning == 1
    Exec '"$INSTDIR\likhow.exe" tray'
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro EndLikho
  !insertmacro EditPath --remove-from-path
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Likho.lnk"
  DeleteRegValue HKCU "${RUN_KEY}" "Likho"
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
