# Writes OUT, a C++ file that holds the text of the files named in LIST, by their paths from ROOT.
file(STRINGS "${LIST}" paths ENCODING UTF-8)
set(entries "")
foreach(path IN LISTS paths)
    file(READ "${ROOT}/${path}" text)
    string(APPEND entries "    {\"${path}\"sv, R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE "${OUT}" "// Written by embed.cmake.
#include \"content/builtin/builtin.hpp\"

using namespace std::string_view_literals;

static constexpr whipcrack::TextFile files[] = {
${entries}};

std::span<const whipcrack::TextFile> whipcrack::builtin_files() { return files; }
")
