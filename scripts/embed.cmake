# Writes OUTPUT, a C++ file that defines assets() from FILES, which are relative to ROOT.
set(rows "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "        {\"${path}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"glyphmap/assets/assets.hpp\"

std::span<const glyphmap::Asset> glyphmap::assets() {
    using namespace std::string_view_literals;
    static constexpr Asset all[] = {
${rows}    };
    return all;
}
")
