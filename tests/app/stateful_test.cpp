// Random edits, outside changes, kills and saves on every format, against a model of plain rows.
// GLYPHMAP_SEEDS says how many seeds to run.
#include "glyphmap/base/unicode.hpp"
#include "glyphmap/document/matching.hpp"
#include "glyphmap/storage/folders.hpp"
#include "support/model_files.hpp"

#include <iterator>
#include <numeric>
#include <random>
#include <regex>

namespace glyphmap {
namespace {

/// Whether rows may have moved. Where rows repeat, a change then has more than one right place, so
/// the merge tests cover that and this test keeps clear of it.
bool may_have_moved(const ModelLayers& base, const ModelLayers& now) {
    const Words& old = base[0].rows;
    const Words& rows = now[0].rows;
    return rows.size() != old.size() ||
           std::inner_product(old.begin(), old.end(), rows.begin(), 0, std::plus(),
                              [](const std::string& a, const std::string& b) {
                                  return std::inner_product(a.begin(), a.end(), b.begin(), 0,
                                                            std::plus(), std::not_equal_to());
                              }) > 6;
}

/// Both sets of changes, with theirs where they collide, and whether they do.
std::pair<ModelLayers, bool> both_changes(const ModelLayers& base, ModelLayers mine,
                                          const ModelLayers& theirs) {
    if (theirs == base || theirs == mine || mine == base) {
        return {mine == base ? theirs : mine, false};
    }
    const Words& old = base[0].rows;
    bool collide = false;
    for (std::size_t y = 0; y < old.size(); ++y) {
        for (std::size_t x = 0; x < old[y].size(); ++x) {
            char& own = mine[0].rows[y][x];
            if (const char other = theirs[0].rows[y][x]; other != old[y][x]) {
                collide = collide || (own != old[y][x] && own != other);
                own = other;
            }
        }
    }
    return {mine, collide};
}

class Session {
public:
    Session(ModelFormat format, unsigned seed) : format_(std::move(format)), random_(seed) {
        disk_.push_back(new_map());
        for (int more = holds_maps() ? below(4) : 0; more > 0; --more) {
            disk_.push_back(new_map());
        }
        write_file(format_.file, format_.bytes(disk_));
        if (!format_.legend_file.empty()) {
            write_file("glyphmap.legend.json", format_.legend_file);
        }
        start_editor();
        take_disk([](const ModelMap& map) { return map.layers; });
    }

    void step() {
        using Action = void (Session::*)();
        constexpr std::array<Action, 12> actions{
            &Session::paint,         &Session::paint,      &Session::paint,
            &Session::change_rows,   &Session::switch_map, &Session::name_a_glyph,
            &Session::undo,          &Session::save,       &Session::meet_a_change,
            &Session::meet_a_change, &Session::reload,     &Session::kill};
        (this->*actions[below(actions.size())])();
        const std::vector<Map>& maps = editor_->data().document().maps;
        REQUIRE(maps.size() == open_.size());
        for (std::size_t index = 0; index < maps.size(); ++index) {
            INFO("map " << index + 1);
            REQUIRE(rows_by_layer(maps[index].level) == rows_by_layer(open_[index].now()));
        }
    }

    void save() {
        run("write");
        for (std::size_t index = 0; index < open_.size(); ++index) {
            disk_[index].layers = open_[index].base = open_[index].now();
        }
        const std::string bytes = read_file(format_.file);
        const Document again = open_document(format_.file, options_from(flags()).read, false);
        REQUIRE(again.maps.size() == disk_.size());
        for (std::size_t index = 0; index < disk_.size(); ++index) {
            REQUIRE(rows_by_layer(again.maps[index].level) == rows_by_layer(disk_[index].layers));
        }
        REQUIRE((!format_.is_exact || bytes == format_.bytes(disk_)));
        // What only the file knows of a layer must stay with it.
        static const std::regex marked(R"re("(layer\d+)",? "?class"?[:=] ?"of (layer\d+)")re");
        for (std::sregex_iterator each(bytes.begin(), bytes.end(), marked);
             each != std::sregex_iterator(); ++each) {
            REQUIRE((*each)[1] == (*each)[2]);
        }
    }

    const Words& log() const { return log_; }

private:
    /// A map in the editor.
    struct Open {
        int id = 0;
        ModelLayers base;
        std::vector<ModelLayers> states;  ///< Those that undo goes back through.

        const ModelLayers& now() const { return states.back(); }
        void become(const ModelLayers& next) {
            if (states.empty() || next != now()) {
                states.push_back(next);
            }
        }
    };

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool holds_maps() const { return format_.holds == ModelFormat::Holds::maps; }

    Open& current() { return open_[editor_->data().document().current]; }

    FlagTexts flags() const {
        return format_.flags.empty()
                   ? FlagTexts{}
                   : FlagTexts{{"lines", fmt::format("2-{}", disk_[0].layers[0].rows.size() + 1)}};
    }

    static std::vector<Words> rows_by_layer(const ModelLayers& layers) {
        std::vector<Words> all;
        std::ranges::transform(layers, std::back_inserter(all), &ModelLayer::rows);
        return all;
    }

    static std::vector<Words> rows_by_layer(const Level& level) {
        std::vector<Words> all;
        for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
            all.push_back(stored_rows(with_only_layer(level, layer)));
        }
        return all;
    }

    ModelLayer new_layer(std::size_t height) {
        ModelLayer layer{++ids_, Words(height, "#")};
        for (std::string& row : layer.rows) {
            std::generate_n(std::back_inserter(row), width - 1,
                            [&] { return model_glyphs[below(model_glyphs.size())]; });
        }
        return layer;
    }

    /// Names repeat, sizes are equal, and some are twins of another map.
    ModelMap new_map() {
        if (!disk_.empty() && below(4) == 0) {
            ModelMap twin = disk_[below(disk_.size())];
            twin.id = ++ids_;
            return twin;
        }
        return {++ids_, below(3) > 0 ? "level" : fmt::format("level{}", ids_), {new_layer(5)}};
    }

    void run(const std::string& line) {
        log_.push_back(line);
        editor_->run(line);
    }

    void start_editor() {
        editor_.reset();
        editor_.emplace(format_.file, flags(), Size{400, 12}, true);
        merges_ = editor_->data().map().host != nullptr;
    }

    /// Changes one cell, and returns its position. The first column stays a wall.
    Point change_a_cell(Words& rows) {
        const Point cell{1 + below(width - 1), below(rows.size())};
        char& glyph = rows[cell.y][cell.x];
        glyph = model_glyphs[(model_glyphs.find(glyph) + 1 + below(2)) % model_glyphs.size()];
        return cell;
    }

    void paint() {
        ModelLayers next = current().now();
        const int layer = below(next.size());
        const Point cell = change_a_cell(next[layer].rows);
        run(fmt::format("layer {}\ngoto {}\npaint {}", layer + 1, to_string(cell),
                        next[layer].rows[cell.y][cell.x]));
        current().become(next);
    }

    void change_rows() {
        ModelLayers next = current().now();
        const int y = below(next[0].rows.size());
        const bool inserts = next[0].rows.size() < 5 || below(2) == 0;
        for (auto& [id, rows] : next) {
            inserts ? rows.insert(rows.begin() + y, std::string(rows[y]))
                    : rows.erase(rows.begin() + y);
        }
        run(fmt::format("goto 0,{}\n{}-row", y, inserts ? "insert" : "delete"));
        current().become(next);
    }

    void switch_map() { run(fmt::format("map {}", 1 + below(open_.size()))); }

    void name_a_glyph() {
        if (editor_->data().map().capacity.legend) {
            return;
        }
        const char32_t glyph = U'α' + named_++;
        run(fmt::format("legend {0} name named {0}\nlegend-save", to_utf8(glyph)));
        for (const Map& map : editor_->data().document().maps) {
            REQUIRE(map.level.legend.entry_for(glyph).name == "named " + to_utf8(glyph));
        }
        for (char32_t each = U'α'; each <= glyph; ++each) {
            REQUIRE_THAT(read_file("glyphmap.legend.json"), SAYS("named " + to_utf8(each)));
        }
    }

    /// Goes back to the last state that had other cells.
    void undo() {
        Open& map = current();
        const auto seen = rows_by_layer(map.now());
        while (map.states.size() > 1 && rows_by_layer(map.now()) == seen) {
            map.states.pop_back();
        }
        while (editor_->data().map().history.undoable() > 0 &&
               rows_by_layer(editor_->level()) == seen) {
            run("undo");
        }
    }

    void change_the_file() {
        const auto place = disk_.begin() + below(disk_.size());
        const int kind = below(4);
        if (kind == 0 && holds_maps()) {
            disk_.insert(place + below(2), new_map());
        } else if (kind == 1 && disk_.size() > 1) {
            disk_.erase(place);
        } else if (kind == 0 && format_.holds == ModelFormat::Holds::layers &&
                   place->layers.size() < 5) {
            place->layers.insert(place->layers.begin() + below(place->layers.size()),
                                 new_layer(place->layers[0].rows.size()));
        } else if (kind == 1 && place->layers.size() > 1) {
            std::swap(place->layers.front(), place->layers.back());
        } else {
            for (ModelMap& map : kind == 2 ? std::span(disk_) : std::span(place, 1)) {
                if (const Open* open = opened_as(map);
                    !merges_ || open == nullptr || !may_have_moved(open->base, open->now())) {
                    change_a_cell(map.layers[below(map.layers.size())].rows);
                }
            }
        }
        log_.push_back("outside:\n" + (format_.file == "a.xp" ? "" : format_.bytes(disk_)));
        write_file(format_.file, format_.bytes(disk_));
    }

    const Open* opened_as(const ModelMap& map) const {
        const auto found = std::ranges::find(open_, map.id, &Open::id);
        return found == open_.end() ? nullptr : &*found;
    }

    /// Answers yes, but tells the truth about which map is which.
    void answer_questions() {
        static const std::regex doubt(R"(changes to map (\d+).* Is that now map (\d+))");
        editor_->manager().pass_on_news();
        for (std::string screen;
             (screen = editor_->screen()).find("QUESTION") != std::string::npos;) {
            std::smatch numbers;
            const bool yes =
                !std::regex_search(screen, numbers, doubt) ||
                open_[std::stoi(numbers[1]) - 1].id == disk_[std::stoi(numbers[2]) - 1].id;
            log_.push_back(fmt::format("{}{}", screen, yes ? "yes" : "no"));
            editor_->manager().press({Key(yes ? U'y' : U'n')});
        }
    }

    /// The editor now has the file's maps, each as `expected` says.
    void take_disk(const std::function<ModelLayers(const ModelMap&)>& expected) {
        if (!editor_->data().document().has_chosen_map()) {
            editor_->keys("<Esc>");
        }
        const std::vector<Map>& maps = editor_->data().document().maps;
        REQUIRE(maps.size() == disk_.size());
        std::vector<Open> next;
        for (const ModelMap& map : disk_) {
            // A map without changes that is in doubt is not asked about, and loses its undo.
            const Open* old = opened_as(map);
            Open open =
                old != nullptr && maps[next.size()].history.undoable() > 0 ? *old : Open{map.id};
            open.base = map.layers;
            open.become(expected(map));
            next.push_back(std::move(open));
        }
        open_ = std::move(next);
    }

    void meet_a_change() {
        const int id = current().id;
        const std::string before = format_.bytes(disk_);
        change_the_file();
        if (format_.bytes(disk_) == before) {
            return;
        }
        // A save that comes before the news must merge or refuse.
        const bool has_saved = below(4) == 0 && editor_->manager().run({"write"});
        log_.emplace_back(has_saved ? "write" : "news");
        answer_questions();
        const Document& document = editor_->data().document();
        if (document.has_chosen_map() && disk_.size() > 1) {
            REQUIRE(disk_[document.current].id == id);
        }
        take_disk([&](const ModelMap& map) {
            const Open* old = opened_as(map);
            return old != nullptr && merges_ ? both_changes(old->base, old->now(), map.layers).first
                                             : map.layers;
        });
        if (has_saved) {
            save();
        }
    }

    void reload() {
        run("reload");
        answer_questions();
        take_disk([](const ModelMap& map) { return map.layers; });
    }

    void kill() {
        log_.emplace_back("kill");

        editor_.reset();
        const bool has_changed = below(2) == 0;
        if (has_changed) {
            change_the_file();
        }
        start_editor();
        answer_questions();
        const bool has_lost_a_map = std::ranges::any_of(open_, [&](const Open& map) {
            return map.now() != map.base && std::ranges::count(disk_, map.id, &ModelMap::id) == 0;
        });
        if (has_lost_a_map) {
            REQUIRE_THAT(editor_->notice(), SAYS("no longer has"));
            fs::remove_all(state_folder());
            start_editor();
        }
        bool is_stale = false;
        std::map<int, ModelLayers> recovered;
        for (const ModelMap& map : disk_) {
            const Open* old = opened_as(map);
            recovered[map.id] = map.layers;
            if (old != nullptr && old->now() != old->base && !has_lost_a_map) {
                const auto [both, collide] = merges_
                                                 ? both_changes(old->base, old->now(), map.layers)
                                                 : std::pair(old->now(), true);
                is_stale = is_stale || (has_changed && collide && old->now() != map.layers);
                recovered[map.id] = collide ? old->now() : both;
            }
        }
        open_.clear();
        take_disk([](const ModelMap& map) { return map.layers; });
        for (Open& map : open_) {
            map.become(recovered[map.id]);
        }
        if (is_stale) {
            REQUIRE_THROWS_WITH(run("write"), SAYS("has changed on disk"));
        }
        if (!editor_->data().document().on_disk) {
            run("write!");
            save();
        }
    }

    static constexpr int width = 8;

    ModelFormat format_;
    std::mt19937 random_;
    int ids_ = 0;
    int named_ = 0;
    bool merges_ = false;
    ModelMaps disk_;
    std::vector<Open> open_;
    std::optional<Editor> editor_;
    Words log_;
};

}  // namespace

TEST_CASE("edits stay with their maps and layers through saves, outside changes and kills",
          "[stateful]") {
    const std::vector<ModelFormat> all = model_formats();
    const auto seeds = parse_number<unsigned>(environment("GLYPHMAP_SEEDS"))
                           .value_or((GLYPHMAP_SANITIZED ? 1 : 5) * all.size());
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const ModelFormat& format = all[seed % all.size()];
        DYNAMIC_SECTION(format.file << ", seed " << seed) {
            const Scratch scratch;
            Session session(format, seed);
            for (int step = 0; step < 40; ++step) {
                INFO(joined(
                    std::span(session.log()).last(std::min<std::size_t>(session.log().size(), 12)),
                    "\n"));
                session.step();
            }
            session.save();
        }
    }
}

}  // namespace glyphmap
