// Makes up lines of script from the command table, so that new commands are covered by themselves.
#pragma once

#include "glyphmap/game/language.hpp"
#include "support/support.hpp"

#include <random>
#include <set>

namespace glyphmap {

class RandomCommands {
public:
    explicit RandomCommands(unsigned seed) : random_(seed) {}

    std::string line(const GameData& data);
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    /// The commands that `line` draws from: all but those that reach outside the level.
    static Words names();

private:
    std::string value_for(const Parameter& parameter, const GameData& data);
    std::string one_of(const Words& words) { return words[below(words.size())]; }

    std::mt19937 random_;
};

}  // namespace glyphmap
