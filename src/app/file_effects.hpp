// Carries out the effects that are about files. Each returns the invocation of its reply.
#pragma once

#include "glyphmap/game/effect.hpp"
#include "glyphmap/game/game_data.hpp"

namespace glyphmap {

Invocation carry_out(const OpenFile& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ReopenFile& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const SearchFiles& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ChangeFile& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const RedoMerge& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const SaveFile& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ExportFile& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const LoadTileset& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const LoadStamps& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const SaveStamp& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const SaveScript& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const LoadLegend& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const SaveLegend& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ReadText& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ReadGame& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ProbeLinks& effect, const GameData& data, const Progress& progress);
Invocation carry_out(const ListFolder& effect, const GameData& data, const Progress& progress);

}  // namespace glyphmap
