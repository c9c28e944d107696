// The prose of `--help`.
#pragma once

namespace whipcrack::help {

inline constexpr const char* about = R"(Whipcrack plays Spelunky Classic 1.1, the same on every frame.
It is unofficial and not for sale. Spelunky is by Derek Yu and Mossmouth.
)";

inline constexpr const char* overview = R"(Examples:
  whipcrack                                    play, and save your progress
  whipcrack cave.lvl                           play a custom level; or watch a replay
  whipcrack play --seed 7 --record run.txt     play a known cave, and record it
  whipcrack replay run.txt                     say how that run ended
  whipcrack clip run.txt run.mp4               make a video of it
  whipcrack verify run.txt                     give its times, splits and categories
  whipcrack route --game --seed 7 win.txt      let the machine win the game
  whipcrack edit cave.lvl                      make a level
  whipcrack progress                           print your records and statistics
  whipcrack level cave.lvl                     check a custom level
  whipcrack import spelunky_1_1.zip            use the original's pictures, music and levels

'whipcrack COMMAND --help' tells more about each command.
Exit status: 0 done, 1 a check failed, 2 bad usage or bad input.)";

inline constexpr const char* play = R"(Keys:
  arrows   walk, climb, duck; up enters a door    Z        jump
  X        whip, throw, use; with down, pick up   Shift    run
  A, S     bomb, rope                             C        switch item
  P        pay in a shop                          M        music on or off
  Escape   pause; then F1 gives up, F10 quits     F4       full screen (or Alt+Enter)
  Tab      menu: settings, controls, practice     F7, F8   restart on the same or a new seed
  Backspace, held   rewind                        F5, F9   save to a slot, load it
  T        timeline                               F11, F12 clip, screenshot

A game with --seed, --level or a custom level is practice: it changes no records or statistics.
F3 at the title lists the levels in the data folder: see 'whipcrack progress --help'.
Drop the original's Spelunky.exe, folder or zip on the window to import it.

Examples:
  whipcrack play                               the whole game, with your saved progress
  whipcrack play --seed 7 --level 3            the same level 3 every time
  whipcrack play cave.lvl                      a custom level, and those that it leads to
  whipcrack play --record run.txt              record the run; a crash loses none of it
  whipcrack play --replay run.txt              watch it, seek in it, and take over)";

inline constexpr const char* replay =
    R"(Frames count from 0, 30 to the second. FRAME may also be -1, for the start, or 'last'.
A replay plays with the pack that it names, and is refused if that is not installed, unless --pack names another.
One that names no pack says which it took.

A replay is text. This one runs right for two seconds, with a jump on the way:
  seed 7
  start level 1
  frames 90
  0 hold right 60
  20 hold Z 8

Examples:
  whipcrack replay run.txt                     how it ended
  whipcrack replay run.txt --digest > a.txt    compare two runs with diff
  whipcrack replay run.txt --things 45         what is where on frame 45
  whipcrack replay run.txt --picture last end.png)";

inline constexpr const char* progress =
    R"(The data folder is --data DIR, else $WHIPCRACK_DATA_DIR, else 'whipcrack' in %APPDATA% on Windows,
~/Library/Application Support on macOS, and $XDG_DATA_HOME or ~/.local/share on Linux. It holds:
  save.txt   records, shortcuts, statistics, settings and keys
  levels/    your .lvl files, for the title's F3 menu
  packs/     what 'whipcrack import' made; packs.txt says which pack is the default
  recordings/, replays/, slots/, screenshots/, clips/   what 'whipcrack play' keeps

An import replaces the statistics, settings or bindings, and keeps a copy of the old save.

Examples:
  whipcrack progress                           print the save
  whipcrack progress --import ~/spelunky_1_1   take stats.txt and the three .cfg files
  whipcrack progress --import keys.cfg         take only the keys)";

inline constexpr const char* level =
    R"(A level is 32 rows of 40 tiles, then its author, music, supplies, doors and signs.
It may have been pasted into a forum or a mail: the output is the clean file.
A broken level gets a message with its line and column, and exit status 2.

Examples:
  whipcrack level cave.lvl                     check it
  whipcrack level pasted.txt --to cave.lvl     make a file that the original loads)";

inline constexpr const char* bench = R"(All times are CPU time on one thread:
  frames_per_second   stepping only, over all the files
  clone_ns            copying a world
  new_level_us        starting a run, which builds its level
  world_bytes         the size of a world
  render_us           drawing the screen

Examples:
  whipcrack bench                              time the bundled demo
  whipcrack bench runs/*.txt                   time your own replays)";

inline constexpr const char* importing =
    R"(Spelunky Classic 1.1 for Windows is free from spelunkyworld.com. This reads its data and runs nothing.
The pack becomes your default: every seed then gives the original's level.
The sounds come from the 'sound' folder beside the executable; without it, Whipcrack's own play.
The 'levels' folder is copied too. Importing again keeps your sounds, pictures and other files.

Examples:
  whipcrack import spelunky_1_1.zip            import it, and use it from now on
  whipcrack import Spelunky.exe --to original  keep the pack in a folder of your choice
  whipcrack pack install theirs.zip            play with one that you were sent
  whipcrack pack use builtin                   go back to Whipcrack's own)";

inline constexpr const char* pack =
    R"(A pack is a folder of pictures, silhouettes, sounds, rooms and level chunks.
Whatever it lacks comes from the built-in pack, so a mod needs only pack.json and what it changes.
'check' exits with 1 if a file is misshapen.

Examples:
  whipcrack pack export mine --pack builtin    start a mod
  whipcrack pack check mine                    find its misshapen and unused files
  whipcrack pack sheet all.png --pack mine     look over its pictures
  whipcrack pack use mine                      play with it from now on
  whipcrack pack install theirs.zip            play with one that you were sent
  whipcrack pack use builtin                   go back to Whipcrack's own)";

}  // namespace whipcrack::help
