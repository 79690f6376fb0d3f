# shellcheck shell=bash disable=SC1007
# Written by scripts/update-manual from the program's own tables.
_glyphmap() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} flags words files
    case ${COMP_WORDS[1]} in
        tutor) flags='--help --config' words='' files= ;;
        merge) flags='--help --name --output -o --edit --config --from --encoding --xp-unicode' words='' files=1 ;;
        diff) flags='--help --color --layer --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode' words='' files=1 ;;
        find) flags='--help --turns --from --map --lines --width --cells --verbatim --legend --encoding --game --xp-unicode' words='' files=1 ;;
        solve) flags='--help --seconds --from --map --lines --width --cells --verbatim --legend --encoding --game' words='' files=1 ;;
        check) flags='--help --json --strict --ignore --rules --jump --reach --empty --diagonal --dual-grid --rolls --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode' words='' files=1 ;;
        list) flags='--help --json --with --text --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode' words='' files=1 ;;
        info) flags='--help --json --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode --layer' words='' files=1 ;;
        show) flags='--help --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode --to --layer --roll' words='' files=1 ;;
        recover) flags='--help --output -o --map --xp-unicode --to --layer --atlas --no-assets --dual-grid --physics --force' words='' files=1 ;;
        generate) flags='--help --size --seed --sample --from --map --lines --encoding --output -o --legend --tileset --tile-size --margin --spacing --terrain --xp-unicode --to --layer --atlas --no-assets --dual-grid --physics --force --branches --cavern --connected --loops --pattern --room --rooms --smooth --tries --turns' words='maze dungeon rooms cave catacomb tunnels sample' files= ;;
        run) flags='--help --command -c --script --keys --all-maps --output -o --screen --config --rules --jump --reach --empty --diagonal --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode --to --layer --atlas --no-assets --dual-grid --physics --force' words='' files=1 ;;
        convert) flags='--help --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode --to --layer --atlas --no-assets --dual-grid --physics --force --roll' words='' files=1 ;;
        *) flags='--help --version --command -c --from --map --lines --width --cells --verbatim --legend --encoding --game --tileset --tile-size --margin --spacing --terrain --xp-unicode --config --rules --jump --reach --empty --diagonal' words='' files=1 ;;
    esac
    if [ "$COMP_CWORD" -eq 1 ]; then words='convert run generate recover show info list check solve find diff merge tutor' files=1; fi
    if [[ $word == -* ]]; then words=$flags files=; fi
    case $before in
        --command | -c) words= files= ;;
        --from) words='json json-rows json-cells txt csv tile-csv xp tmx tmj kaplay godot tscn png ansi c-array python-array js-array lua-array text xml puzzlescript crawl nethack sokoban angband cdda movingai source lines' files= ;;
        --map) words= files= ;;
        --lines) words= files= ;;
        --width) words= files= ;;
        --cells) words='spaces commas semicolons bars colons hashes alternate 2 3 4' files= ;;
        --legend) words= files=1 ;;
        --encoding) words= files= ;;
        --game) words= files= ;;
        --tileset) words= files=1 ;;
        --tile-size) words= files= ;;
        --margin) words= files= ;;
        --spacing) words= files= ;;
        --terrain) words= files= ;;
        --config) words= files=1 ;;
        --rules) words='walk platform sokoban' files= ;;
        --jump) words= files= ;;
        --reach) words= files= ;;
        --empty) words='floor outside' files= ;;
        --to) words='json json-rows json-cells txt csv tile-csv xp tmx tmj kaplay godot tscn png ansi c-array python-array js-array lua-array' files= ;;
        --layer) words= files= ;;
        --atlas) words= files=1 ;;
        --roll) words= files= ;;
        --script) words= files=1 ;;
        --keys) words= files= ;;
        --output | -o) words= files=1 ;;
        --screen) words= files= ;;
        --size) words= files= ;;
        --seed) words= files= ;;
        --sample) words= files=1 ;;
        --branches) words= files= ;;
        --cavern) words= files= ;;
        --loops) words= files= ;;
        --pattern) words= files= ;;
        --room) words= files= ;;
        --rooms) words= files= ;;
        --smooth) words= files= ;;
        --tries) words= files= ;;
        --turns) words='on off' files= ;;
        --with) words= files= ;;
        --text) words= files= ;;
        --ignore) words='no-path size conflict unreachable leak unknown-glyph invisible entity-in-wall entity-outside entity-unreachable dead-link header unknown-id stairs terrain pit player box-count dead-box' files= ;;
        --rolls) words= files= ;;
        --seconds) words= files= ;;
        --name) words= files=1 ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [ -n "$files" ]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$word")
    fi
}
complete -F _glyphmap glyphmap
