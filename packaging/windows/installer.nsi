; Installs for one user, with no administrator's rights. packaging/package.sh defines VERSION, FILES, REMOVALS and OUT.
Target amd64-unicode
!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define CLASSES "Software\Classes"
!define LEVEL_TYPE "Whipcrack.Level"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Whipcrack"

Name "Whipcrack"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Whipcrack"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"
BrandingText "Whipcrack ${VERSION}"

!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Whipcrack is Spelunky Classic 1.1, written afresh. It is unofficial and not for sale. \
Spelunky is by Derek Yu and Mossmouth.$\r$\n$\r$\nIt is installed for you alone, in this folder."
!define MUI_FINISHPAGE_RUN "$INSTDIR\whipcrack.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Whipcrack. Your saves, levels and replays stay in $APPDATA\whipcrack."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ANNOUNCE_FILE_TYPES
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Windows lets nobody write to a program that is running.
!macro WAIT_UNTIL_CLOSED
    ${DoWhile} ${FileExists} "$INSTDIR\whipcrack.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\whipcrack.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Whipcrack first." /SD IDCANCEL IDCANCEL`
            Abort "Whipcrack is open, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

Section
    ; Another program's folder may have files of our names, as the original's has a readme.txt.
    ${IfNot} ${FileExists} "$INSTDIR\whipcrack.exe"
        ${DirState} "$INSTDIR" $0
        ${GetFileName} "$INSTDIR" $1
        ${If} $0 == 1
        ${AndIf} $1 != "Whipcrack"
            StrCpy $INSTDIR "$INSTDIR\Whipcrack"
        ${EndIf}
    ${EndIf}
    !insertmacro WAIT_UNTIL_CLOSED
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Whipcrack.lnk" "$INSTDIR\whipcrack.exe"

    WriteRegStr HKCU "${LISTING}" "DisplayName" "Whipcrack"
    WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\whipcrack.exe"
    WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
    WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1

    WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}" "" "Spelunky Classic level"
    WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\DefaultIcon" "" "$INSTDIR\whipcrack.exe,0"
    WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\shell" "" "open"
    WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\shell\open\command" "" '"$INSTDIR\whipcrack.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\${LEVEL_TYPE}\shell\edit\command" "" '"$INSTDIR\whipcrack.exe" edit "%1"'
    WriteRegStr HKCU "${CLASSES}\.lvl\OpenWithProgids" "${LEVEL_TYPE}" ""
    ; Other games use this ending too, so removing Whipcrack gives it back.
    ReadRegStr $0 HKCU "${CLASSES}\.lvl" ""
    ${If} $0 != "${LEVEL_TYPE}"
        WriteRegStr HKCU "${LISTING}" "EarlierLevelType" $0
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\.lvl" "" "${LEVEL_TYPE}"
    !insertmacro ANNOUNCE_FILE_TYPES
SectionEnd

Section Uninstall
    !insertmacro WAIT_UNTIL_CLOSED
    ; File by file, as the user may have put the original or levels here.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Whipcrack.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.lvl" ""
    ReadRegStr $1 HKCU "${LISTING}" "EarlierLevelType"
    ${If} $0 == "${LEVEL_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.lvl" ""
        ${If} $1 != ""
            WriteRegStr HKCU "${CLASSES}\.lvl" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.lvl\OpenWithProgids" "${LEVEL_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\${LEVEL_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro ANNOUNCE_FILE_TYPES
SectionEnd
