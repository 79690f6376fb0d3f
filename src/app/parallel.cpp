#include "app/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace glyphmap {

void in_parallel(std::size_t count, const std::function<Finish(std::size_t, const Progress&)>& work,
                 const Progress& progress) {
    if (count == 1) {
        work(0, progress)();
        return;
    }
    constexpr std::size_t most_threads = 4;  // Each holds a whole file and its maps.
    std::mutex mutex;
    std::condition_variable has_result;
    std::vector<Finish> results(count);
    std::atomic<std::size_t> next = 0;
    const auto take_work = [&](const std::stop_token& stop) {
        const Progress until_stopped([&](double) {
            if (stop.stop_requested()) {
                throw Cancelled();
            }
        });
        for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            Finish finish;
            try {
                finish = work(index, until_stopped);
            } catch (const std::exception&) {
                finish = [failure = std::current_exception()] { std::rethrow_exception(failure); };
            }
            const std::scoped_lock lock(mutex);
            results[index] = std::move(finish);
            if (index + 1 == count || next >= count) {
                has_result.notify_one();
            }
        }
    };
    std::vector<std::jthread> threads;
    while (threads.size() <
           std::min({count, most_threads,
                     std::max<std::size_t>(std::thread::hardware_concurrency(), 1)})) {
        threads.emplace_back(take_work);
    }
    // Waking up for each of thousands of results would take a core from the work.
    for (std::size_t index = 0; index < count;) {
        progress.report(static_cast<std::int64_t>(index), static_cast<std::int64_t>(count));
        std::unique_lock lock(mutex);
        if (has_result.wait_for(lock, std::chrono::milliseconds(10),
                                [&] { return results[index] != nullptr; })) {
            const Finish finish = std::exchange(results[index++], nullptr);
            lock.unlock();
            finish();
        }
    }
}

}  // namespace glyphmap
