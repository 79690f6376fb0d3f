// Works through many files on every core, and hands on the results in order.
#pragma once

#include "glyphmap/base/progress.hpp"

namespace glyphmap {

/// What is left to do with a result. It runs on the thread that asked.
using Finish = std::function<void()>;

/// `work` runs for each number below `count`, on any thread. Whatever it throws is thrown on in
/// its turn, and ends the rest.
void in_parallel(std::size_t count,
                 const std::function<Finish(std::size_t index, const Progress& progress)>& work,
                 const Progress& progress);

}  // namespace glyphmap
