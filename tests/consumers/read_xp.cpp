// Prints an .xp file as libtcod reads it: a line of `layer x y code foreground background` for
// each cell.
#include <libtcod/console_rexpaint.h>

#include <array>
#include <cstdio>

int main(int argc, char** argv) {
    std::array<TCOD_Console*, 9> layers{};
    const int count = argc == 2 ? TCOD_load_xp(argv[1], layers.size(), layers.data()) : -1;
    for (int index = 0; index < count; ++index) {
        const TCOD_Console& layer = *layers.at(index);
        for (int i = 0; i < layer.elements; ++i) {
            const auto [code, ink, paper] = layer.tiles[i];
            std::printf("%d %d %d %d #%02x%02x%02x #%02x%02x%02x\n", index, i % layer.w,
                        i / layer.w, code, ink.r, ink.g, ink.b, paper.r, paper.g, paper.b);
        }
    }
    return count > 0 ? 0 : 1;
}
