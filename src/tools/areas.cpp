#include "glyphmap/tools/areas.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace glyphmap {
namespace {

/// The keys that a walk has found, and the locks that it has had to turn back from.
class Keyring {
public:
    explicit Keyring(const Terrain& terrain) : terrain_(terrain) {}

    /// If it does not open yet, `pick_up` gives the lock back once its key turns up.
    bool opens(Terrain::Index lock) {
        const auto names = terrain_.names_at(lock, Role::lock);
        const auto missing = std::ranges::find_if(
            names, [&](const std::string& name) { return !held_.contains(name); });
        if (missing != names.end()) {
            waiting_.emplace(*missing, lock);
        }
        return missing == names.end();
    }

    std::vector<Terrain::Index> pick_up(Terrain::Index key) {
        std::vector<Terrain::Index> locks;
        for (const std::string& name : terrain_.names_at(key, Role::key)) {
            held_.insert(name);
            while (const auto waiting = waiting_.extract(name)) {
                locks.push_back(waiting.mapped());
            }
        }
        return locks;
    }

private:
    const Terrain& terrain_;
    std::set<std::string> held_;
    std::multimap<std::string, Terrain::Index> waiting_;
};

class AreaFinder {
public:
    AreaFinder(const Terrain& terrain, const Progress& progress)
        : terrain_(terrain),
          progress_(progress),
          areas_{.labels = terrain.zeros<std::uint32_t>(progress)} {}

    Areas find() && {
        for (const Terrain::Index start : terrain_.all_with(Terrain::start, progress_)) {
            if (areas_.labels[start] == 0) {
                Keyring keys(terrain_);
                add_area(start, &keys);
            }
        }
        for (Terrain::Index index = 0; index < terrain_.size(); ++index) {
            terrain_.pace(index, progress_);
            if (terrain_.is_walkable(index) && areas_.labels[index] == 0) {
                add_area(index, nullptr);
            }
        }
        return std::move(areas_);
    }

private:
    /// Without `keys`, every lock is open.
    void add_area(Terrain::Index first, Keyring* keys) {
        Area area{first};
        const auto label = static_cast<std::uint32_t>(areas_.list.size() + 1);
        const auto enter = [&](Terrain::Index index) {
            if (areas_.labels[index] == 0 &&
                (keys == nullptr || !terrain_.has(index, Terrain::lock) || keys->opens(index))) {
                areas_.labels[index] = label;
                queue_.push_back(index);
            }
        };
        areas_.labels[first] = label;
        for (queue_.push_back(first); !queue_.empty(); queue_.pop_front()) {
            const Terrain::Index index = queue_.front();
            terrain_.pace(++visited_, progress_);
            if (keys != nullptr && terrain_.has(index, Terrain::key)) {
                std::ranges::for_each(keys->pick_up(index), enter);
            }
            Terrain::Traits around = 0;
            for (const int step : terrain_.steps()) {
                around |= terrain_.at(index + step);
                if (terrain_.is_walkable(index + step)) {
                    enter(index + step);
                }
            }
            count(area, index, around);
            if (terrain_.has(index, Terrain::lock)) {
                look_through_lock(area, index, keys != nullptr);
            }
        }
        areas_.list.push_back(area);
    }

    void count(Area& area, Terrain::Index index, Terrain::Traits around) {
        area.traits |= terrain_.at(index);
        if (!terrain_.has(index, Terrain::unsure) && area.cells++ == 0) {
            area.first = index;
        }
        if ((around & Terrain::outside) != 0) {
            ++area.rim_cells;
            areas_.rim.push_back(index);
        }
    }

    /// Areas touch only at a lock that an earlier start could not open.
    void look_through_lock(Area& area, Terrain::Index lock, bool has_opened) const {
        for (const int step : terrain_.steps()) {
            if (const auto label = areas_.labels[lock + step];
                label > 0 && label <= areas_.list.size()) {
                area.traits |= has_opened ? areas_.at(lock + step).traits & Terrain::exit : 0;
                area.lock = lock;
            }
        }
    }

    const Terrain& terrain_;
    const Progress& progress_;
    Areas areas_;
    std::deque<Terrain::Index> queue_;
    std::int64_t visited_ = 0;
};

}  // namespace

Areas find_areas(const Terrain& terrain, const Progress& progress) {
    return AreaFinder(terrain, progress).find();
}

const Area* largest_area(const Areas& areas) {
    const Area* largest = nullptr;
    for (const Area& area : areas.list) {
        if (!area.is_margin() && (largest == nullptr || area.cells > largest->cells)) {
            largest = &area;
        }
    }
    return largest;
}

}  // namespace glyphmap
