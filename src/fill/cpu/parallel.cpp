#include "parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "../../system/machine.hpp"

namespace gridrand {

unsigned available_threads() {
  return os::allowed_cpus();
}

unsigned detail::threads_for(on_cpu place, u64 useful) {
  if (useful <= 1) return 1;
  return low_word(std::min<u64>(useful, place.threads == 0 ? available_threads() : place.threads));
}

void detail::run_tasks(unsigned threads, u64 count, const std::function<void(u64)>& task) {
  std::atomic<u64> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (u64 index = next++; index < count && !failed; index = next++) task(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  try {
    while (helpers.size() + 1 < threads) helpers.emplace_back(work);
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    // The system has no more threads to give. Those that started do all the tasks.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gridrand
